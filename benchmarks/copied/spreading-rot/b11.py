from collections import deque


def spreading_rot(grid: list[list[int]]) -> int:
    n_rows = len(grid)
    n_cols = len(grid[0])

    # dist[r][c] = minute at which the orange goes bad (-1 = not yet)
    dist = [[-1] * n_cols for _ in range(n_rows)]
    frontier = deque()
    for r, row in enumerate(grid):
        for c, val in enumerate(row):
            if val == 2:
                dist[r][c] = 0
                frontier.append((r, c))

    while frontier:
        r, c = frontier.popleft()
        for dr, dc in zip([1, -1, 0, 0], [0, 0, 1, -1]):
            rr, cc = r + dr, c + dc
            if not (0 <= rr < n_rows and 0 <= cc < n_cols):
                continue
            if grid[rr][cc] == 1 and dist[rr][cc] == -1:
                dist[rr][cc] = dist[r][c] + 1
                frontier.append((rr, cc))

    times = [dist[r][c] for r in range(n_rows) for c in range(n_cols) if grid[r][c] == 1]
    if not times:
        return 0
    if min(times) < 0:
        return -1
    return max(times)
