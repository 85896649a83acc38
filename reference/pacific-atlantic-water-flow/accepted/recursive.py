def pacific_atlantic(heights: list[list[int]]) -> list[list[int]]:
    rows, columns = len(heights), len(heights[0])
    pacific: set[tuple[int, int]] = set()
    atlantic: set[tuple[int, int]] = set()

    def climb(r: int, c: int, seen: set[tuple[int, int]], level: int) -> None:
        is_inside = r in range(rows) and c in range(columns)
        if is_inside and (r, c) not in seen and heights[r][c] >= level:
            seen.add((r, c))
            for down, right in (0, 1), (1, 0), (0, -1), (-1, 0):
                climb(r + down, c + right, seen, heights[r][c])

    for r in range(rows):
        climb(r, 0, pacific, 0)
        climb(r, columns - 1, atlantic, 0)
    for c in range(columns):
        climb(0, c, pacific, 0)
        climb(rows - 1, c, atlantic, 0)
    return [[r, c] for r, c in pacific if (r, c) in atlantic]
