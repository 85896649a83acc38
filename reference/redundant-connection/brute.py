def find_redundant_connection(edges: list[list[int]]) -> list[int]:
    def can_go(edge: list[int]) -> bool:
        reached = {1}
        for _ in edges:
            reached.update(*[each for each in edges if each != edge and reached & set(each)])
        return len(reached) == len(edges)

    return next(filter(can_go, reversed(edges)))
