from collections import deque

dx = [0, 0, 1, -1]
dy = [1, -1, 0, 0]


def bfs(grid, dist, q):
    while q:
        x, y = q.popleft()
        for i in range(4):
            xx, yy = x + dx[i], y + dy[i]
            if 0 <= xx < len(grid) and 0 <= yy < len(grid[0]):
                if grid[xx][yy] == 1 and dist[xx][yy] < 0:
                    dist[xx][yy] = dist[x][y] + 1
                    q.append((xx, yy))


def spreading_rot(grid: list[list[int]]) -> int:
    dist = [[-1 for _ in row] for row in grid]
    q = deque()
    targets = []
    for x in range(len(grid)):
        for y in range(len(grid[0])):
            if grid[x][y] == 2:
                dist[x][y] = 0
                q.append((x, y))
            elif grid[x][y] == 1:
                targets.append((x, y))
    bfs(grid, dist, q)
    mx = 0
    for x, y in targets:
        if dist[x][y] < 0:
            return -1
        mx = max(mx, dist[x][y])
    return mx
