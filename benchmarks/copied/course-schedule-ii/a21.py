def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    # make the graph
    graph = {}
    in_degree = {}
    for course in range(num_courses):
        graph[course] = []
        in_degree[course] = 0

    # fill in the graph
    for prerequisite in prerequisites:
        course_a = prerequisite[0]
        course_b = prerequisite[1]
        graph[course_b].append(course_a)
        in_degree[course_a] = in_degree[course_a] + 1

    # courses with no prerequisites go first
    queue = []
    for course in in_degree.keys():
        if in_degree[course] == 0:
            queue.append(course)

    # take courses until we can't
    final_order = []
    while queue != []:
        current_course = queue[0]
        queue = queue[1:]
        final_order.append(current_course)
        for next_course in graph[current_course]:
            in_degree[next_course] = in_degree[next_course] - 1
            if in_degree[next_course] == 0:
                queue.append(next_course)

    # did we get them all?
    if len(final_order) == num_courses:
        return final_order
    else:
        return []
