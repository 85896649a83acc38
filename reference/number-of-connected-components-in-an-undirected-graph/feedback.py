from reference.graphs import parts


def witness(n: int, edges: list[list[int]]) -> str:
    return "The components: " + ", ".join(map(str, parts(n, edges)))
