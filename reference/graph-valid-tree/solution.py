def valid_tree(n: int, edges: list[list[int]]) -> bool:
    if len(edges) != n - 1:
        return False
    neighbours: list[list[int]] = [[] for _ in range(n)]
    for a, b in edges:
        neighbours[a].append(b)
        neighbours[b].append(a)

    stack = [0]
    seen = set(stack)
    while stack:
        for near in neighbours[stack.pop()]:
            if near not in seen:
                seen.add(near)
                stack.append(near)
    return len(seen) == n
