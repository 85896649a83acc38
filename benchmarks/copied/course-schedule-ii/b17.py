def find_order(num_courses, prerequisites):
    todo = {c: set() for c in range(num_courses)}
    for c, req in prerequisites:
        todo[c].add(req)

    plan = []
    while todo:
        free = {c for c, reqs in todo.items() if not reqs}
        if not free:
            # everything's waiting on something else
            return []
        plan.extend(free)
        todo = {c: reqs - free for c, reqs in todo.items() if c not in free}
    return plan
