from collections import deque


def spreading_rot(grid: list[list[int]]) -> int:
    numRows = len(grid)
    numCols = len(grid[0])
    visited = [[False for c in range(numCols)] for r in range(numRows)]
    bfsQueue = deque()
    freshLeft = 0

    for r in range(numRows):
        for c in range(numCols):
            if grid[r][c] == 2:
                visited[r][c] = True
                bfsQueue.append((r, c))
            if grid[r][c] == 1:
                freshLeft += 1

    timer = 0
    while bfsQueue:
        spread = False  # did anything rot this minute
        for _ in range(len(bfsQueue)):
            r, c = bfsQueue.popleft()
            for dr, dc in [(-1, 0), (0, 1), (1, 0), (0, -1)]:
                r2 = r + dr
                c2 = c + dc
                if 0 <= r2 < numRows and 0 <= c2 < numCols:
                    if not visited[r2][c2] and grid[r2][c2] == 1:
                        visited[r2][c2] = True
                        bfsQueue.append((r2, c2))
                        freshLeft -= 1
                        spread = True
        if spread:
            timer += 1

    if freshLeft == 0:
        return timer
    else:
        return -1
