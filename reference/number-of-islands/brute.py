"""Start with each land cell as its own group, and merge every group that a cell touches."""


def number_of_islands(grid: list[list[str]]) -> int:
    groups: list[list[tuple[int, int]]] = []
    for y, line in enumerate(grid):
        for x in (x for x, mark in enumerate(line) if mark != "0"):
            touched = [g for g in groups if any(abs(x - a) + abs(y - b) == 1 for a, b in g)]
            merged = [(x, y), *(cell for group in touched for cell in group)]
            groups = [merged, *(group for group in groups if group not in touched)]
    return len(groups)
