from reference.graphs import parts


def witness(n: int, edges: list[list[int]]) -> str:
    first, *others = parts(n, edges)
    if others:
        return f"Nothing leads from node {first[0]} to node {others[0][0]}."
    if len(edges) < n:
        return "All the nodes are connected, and no edge is to spare."
    return f"{n - 1} of the {len(edges)} edges connect all the nodes, so each other closes a cycle."
