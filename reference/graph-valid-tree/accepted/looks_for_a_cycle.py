def valid_tree(n: int, edges: list[list[int]]) -> bool:
    neighbours: list[list[int]] = [[] for _ in range(n)]
    for a, b in edges:
        neighbours[a].append(b)
        neighbours[b].append(a)
    seen: set[int] = set()

    def has_cycle(node: int, parent: int) -> bool:
        if node in seen:
            return True
        seen.add(node)
        return any(has_cycle(near, node) for near in neighbours[node] if near != parent)

    return not has_cycle(0, -1) and len(seen) == n
