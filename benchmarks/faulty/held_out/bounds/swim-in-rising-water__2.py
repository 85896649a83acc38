def can_cross(grid, level):
    n = len(grid)
    wet = [[False] * n for _ in range(n)]
    wet[0][0] = True
    stack = [(0, 0)]
    while stack:
        y, x = stack.pop()
        for v, u in ((y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)):
            if 0 <= v < n and 0 <= u < n and not wet[v][u] and grid[v][u] <= level:
                wet[v][u] = True
                stack.append((v, u))
    return wet[-1][-1]


def swim_in_water(grid):
    low = grid[0][0]
    high = len(grid) ** 2 - 1
    while low < high:
        mid = (low + high) // 2
        if can_cross(grid, mid):
            high = mid
        else:
            low = mid
    return low
