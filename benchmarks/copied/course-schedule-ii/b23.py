def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    requires = [[] for _ in range(num_courses)]
    for course, needed in prerequisites:
        requires[course].append(needed)

    # iterative because 2000 is over the recursion limit
    status = ["new"] * num_courses
    order = []
    for start in range(num_courses):
        if status[start] != "new":
            continue
        stack = [(start, False)]
        while stack:
            course, leaving = stack.pop()
            if leaving:
                status[course] = "done"
                order.append(course)
            elif status[course] == "new":
                status[course] = "open"
                stack.append((course, True))
                for needed in requires[course]:
                    if status[needed] == "open":
                        return []
                    if status[needed] == "new":
                        stack.append((needed, False))
    return order
