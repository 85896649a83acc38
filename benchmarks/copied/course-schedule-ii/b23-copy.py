def process(root, graph, state, result):
    # returns False if there's a cycle
    todo = [(root, False)]
    while len(todo) > 0:
        entry = todo.pop()
        v = entry[0]
        if not entry[1]:
            if state[v] == 0:
                todo.append((v, True))
                state[v] = 1
                for w in graph[v]:
                    if state[w] == 0:
                        todo.append((w, False))
                    elif state[w] == 1:
                        return False
        else:
            result.append(v)
            state[v] = 2
    return True


def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    result = []
    state = [0] * num_courses
    graph = [[] for k in range(num_courses)]
    for v, w in prerequisites:
        graph[v].append(w)

    root = 0
    while root < num_courses:
        if state[root] == 0:
            if not process(root, graph, state, result):
                return []
        root += 1
    return result
