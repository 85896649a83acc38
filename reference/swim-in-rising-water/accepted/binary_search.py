from bisect import bisect_left


def swim_in_water(grid: list[list[int]]) -> int:
    n = len(grid)

    def arrives(r: int, c: int, level: int, seen: set[tuple[int, int]]) -> bool:
        if not (0 <= r < n and 0 <= c < n) or grid[r][c] > level or (r, c) in seen:
            return False
        seen.add((r, c))
        around = (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)
        return r == c == n - 1 or any(arrives(y, x, level, seen) for y, x in around)

    return bisect_left(range(n * n), True, key=lambda level: arrives(0, 0, level, set()))
