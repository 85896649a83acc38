from collections import deque

def sliding_puzzle(board: list[list[int]]) -> int:
    goal = ((1, 2, 3), (4, 5, 0))
    start = tuple(tuple(r) for r in board)
    directions = [(0, 1), (1, 0), (0, -1), (-1, 0)]

    for i in range(2):
        for j in range(3):
            if board[i][j] == 0:
                zr, zc = i, j

    q = deque([(start, zr, zc, 0)])
    visited = set([start])

    while q:
        curr, r, c, steps = q.popleft()
        if curr == goal:
            return steps
        for dr, dc in directions:
            nr = r + dr
            nc = c + dc
            if 0 <= nr < 2 and 0 <= nc < 3:
                grid = [list(row) for row in curr]
                grid[r][c], grid[nr][nc] = grid[nr][nc], grid[r][c]
                key = tuple(tuple(row) for row in grid)
                if key not in visited:
                    visited.add(key)
                    q.append((key, nr, nc, steps + 1))

    return -1
