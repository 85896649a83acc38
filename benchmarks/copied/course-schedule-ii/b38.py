def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    # DFS over a stack of iterators, so there is no depth limit.
    deps = [[] for _ in range(num_courses)]
    for a, b in prerequisites:
        deps[a].append(b)

    finished = {}
    path = {-1: iter(range(num_courses))}  # -1 is a dummy that needs everything
    while path:
        top = next(reversed(path))
        for dep in path[top]:
            if dep in path:
                return []
            if dep not in finished:
                path[dep] = iter(deps[dep])
                break
        else:
            path.popitem()
            finished[top] = None
    return [*finished][:-1]
