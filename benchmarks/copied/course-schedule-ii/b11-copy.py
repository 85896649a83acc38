from collections import defaultdict, Counter

def flatten(groups):
    flat = []
    for group in groups:
        for x in group:
            flat.append(x)
    return flat

def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    levels = []
    children = defaultdict(list)
    for course, req in prerequisites:
        children[req].append(course)
    deg = Counter(course for course, req in prerequisites)

    layer = []
    for x in range(num_courses):
        if x not in deg:
            layer.append(x)

    # BFS by levels
    while len(layer) > 0:
        upcoming = []
        levels.append(layer)
        for x in layer:
            for y in children[x]:
                deg[y] = deg[y] - 1
                if deg[y] == 0:
                    upcoming.append(y)
        layer = upcoming

    leftover = sum(deg.values())
    if leftover <= 0:
        return flatten(levels)
    else:
        return []
