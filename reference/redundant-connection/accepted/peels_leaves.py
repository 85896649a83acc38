def find_redundant_connection(edges: list[list[int]]) -> list[int]:
    neighbours: list[set[int]] = [set() for _ in range(len(edges) + 1)]
    for a, b in edges:
        neighbours[a].add(b)
        neighbours[b].add(a)
    leaves = [node for node, around in enumerate(neighbours) if len(around) == 1]
    for leaf in leaves:
        near = neighbours[leaf].pop()
        neighbours[near].remove(leaf)
        if len(neighbours[near]) == 1:
            leaves.append(near)
    return next([a, b] for a, b in reversed(edges) if b in neighbours[a])
