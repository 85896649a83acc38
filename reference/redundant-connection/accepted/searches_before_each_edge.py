from collections import defaultdict


def find_redundant_connection(edges: list[list[int]]) -> list[int]:
    neighbours: defaultdict[int, list[int]] = defaultdict(list)

    def reaches(node: int, goal: int, seen: set[int]) -> bool:
        seen.add(node)
        return node == goal or any(
            reaches(near, goal, seen) for near in neighbours[node] if near not in seen
        )

    for a, b in edges:
        if reaches(a, b, set()):
            return [a, b]
        neighbours[a].append(b)
        neighbours[b].append(a)
    return []
