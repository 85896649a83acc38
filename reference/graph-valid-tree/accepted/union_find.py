def valid_tree(n: int, edges: list[list[int]]) -> bool:
    parent = list(range(n))

    def root(node: int) -> int:
        while parent[node] != node:
            node = parent[node]
        return node

    parts = n
    for a, b in edges:
        first, second = root(a), root(b)
        if first == second:
            return False
        parent[first] = second
        parts -= 1
    return parts == 1
