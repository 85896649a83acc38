from collections import deque


def time_to_rot(grid, start):
    """BFS from a fresh orange to the closest rotten one."""
    seen = {start}
    q = deque([(start, 0)])
    while q:
        (i, j), d = q.popleft()
        if grid[i][j] == 2:
            return d
        for a, b in [(i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)]:
            if 0 <= a < len(grid) and 0 <= b < len(grid[0]):
                if grid[a][b] != 0 and (a, b) not in seen:
                    seen.add((a, b))
                    q.append(((a, b), d + 1))
    return None


def spreading_rot(grid):
    # the answer is the max over fresh oranges of the min distance
    worst = 0
    for i in range(len(grid)):
        for j in range(len(grid[0])):
            if grid[i][j] == 1:
                d = time_to_rot(grid, (i, j))
                if d is None:
                    return -1
                worst = max(worst, d)
    return worst
