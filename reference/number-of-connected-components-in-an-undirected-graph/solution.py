def count_components(n: int, edges: list[list[int]]) -> int:
    neighbours: list[list[int]] = [[] for _ in range(n)]
    for a, b in edges:
        neighbours[a].append(b)
        neighbours[b].append(a)

    unseen = set(range(n))
    components = 0
    while unseen:
        components += 1
        stack = [unseen.pop()]
        while stack:
            for near in neighbours[stack.pop()]:
                if near in unseen:
                    unseen.remove(near)
                    stack.append(near)
    return components
