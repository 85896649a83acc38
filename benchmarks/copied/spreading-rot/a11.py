# Spreading rot
# idea: BFS, cells stored as one int (row * W + col)
from collections import deque

def spreading_rot(grid: list[list[int]]) -> int:
    H = len(grid)
    W = len(grid[0])
    cells = []
    for row in grid:
        cells.extend(row)

    dist = [0] * (H * W)
    q = deque()
    for p in range(H * W):
        if cells[p] == 2:
            q.append(p)

    while q:
        p = q.popleft()
        adj = []
        if p >= W:
            adj.append(p - W)
        if p + W < H * W:
            adj.append(p + W)
        if p % W != 0:
            adj.append(p - 1)
        if p % W != W - 1:
            adj.append(p + 1)
        for nb in adj:
            if cells[nb] == 1:
                cells[nb] = 2
                dist[nb] = dist[p] + 1
                q.append(nb)

    if 1 in cells:
        return -1
    return max(dist)
