def count_components(n: int, edges: list[list[int]]) -> int:
    parent = list(range(n))

    def root(node: int) -> int:
        if parent[node] != node:
            parent[node] = root(parent[node])
        return parent[node]

    for a, b in edges:
        parent[root(a)] = root(b)
    return sum(parent[node] == node for node in range(n))
