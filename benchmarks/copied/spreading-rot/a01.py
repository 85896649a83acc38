from collections import deque


def spreading_rot(grid: list[list[int]]) -> int:
    rows = len(grid)
    cols = len(grid[0])
    queue = deque()
    fresh = 0

    for i in range(rows):
        for j in range(cols):
            if grid[i][j] == 2:
                queue.append((i, j))
            elif grid[i][j] == 1:
                fresh += 1

    if fresh == 0:
        return 0

    dx = [-1, 1, 0, 0]
    dy = [0, 0, -1, 1]
    minutes = -1
    while len(queue) > 0:
        size = len(queue)
        for s in range(size):
            x, y = queue.popleft()
            for k in range(4):
                nx = x + dx[k]
                ny = y + dy[k]
                if nx >= 0 and nx < rows and ny >= 0 and ny < cols and grid[nx][ny] == 1:
                    grid[nx][ny] = 2
                    fresh -= 1
                    queue.append((nx, ny))
        minutes += 1

    if fresh > 0:
        return -1
    return minutes
