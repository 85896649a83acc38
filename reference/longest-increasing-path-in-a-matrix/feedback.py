from random import Random


def slope(rng: Random, size: int) -> dict[str, object]:
    return {"matrix": [[r + c for c in range(size)] for r in range(size)]}


def witness(matrix: list[list[int]]) -> str | None:
    cells = sorted((value, r, c) for r, row in enumerate(matrix) for c, value in enumerate(row))
    if len(cells) > 400:
        return None
    paths: dict[tuple[int, int], list[int]] = {}
    for value, r, c in cells:
        near = (paths.get(cell, []) for cell in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)))
        lower = [path for path in near if path and path[-1] < value]
        paths[r, c] = [*max(lower, key=len, default=[]), value]
    return f"One longest path has the values {max(paths.values(), key=len)}."
