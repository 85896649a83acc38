def find_order(num_courses, prerequisites):
    # check for courses that need each other
    for a, b in prerequisites:
        if [b, a] in prerequisites:
            return []

    has_prereq = [p[0] for p in prerequisites]
    order = []
    for c in range(num_courses):
        if c not in has_prereq:
            order.append(c)

    for c in order:
        for a, b in prerequisites:
            if b == c and a not in order:
                order.append(a)

    # TODO what if it has two prereqs
    if len(order) != num_courses:
        return []
    return order
