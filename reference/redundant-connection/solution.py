def find_redundant_connection(edges: list[list[int]]) -> list[int]:
    parent: dict[int, int] = {}

    def root(node: int) -> int:
        if node not in parent:
            return node
        parent[node] = root(parent[node])
        return parent[node]

    for a, b in edges:
        first, second = root(a), root(b)
        if first == second:
            return [a, b]
        parent[first] = second
    return []
