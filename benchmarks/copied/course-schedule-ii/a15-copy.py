def advance(layer, children, deps):
    newLayer = []
    for node in layer:
        for child in children[node]:
            deps[child] = deps[child] - 1
            if deps[child] == 0:
                newLayer.append(child)
    return newLayer

def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    answer = []
    children = []
    for k in range(num_courses):
        children.append([])
    deps = [0] * num_courses
    for req in prerequisites:
        children[req[1]].append(req[0])
        deps[req[0]] = deps[req[0]] + 1
    # layered BFS
    layer = [node for node in range(num_courses) if deps[node] == 0]
    depth = 0
    while layer:
        answer.extend(layer)
        layer = advance(layer, children, deps)
        depth = depth + 1
    if any(deps[node] > 0 for node in range(num_courses)):
        return []
    return answer
