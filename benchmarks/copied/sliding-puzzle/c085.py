from collections import deque

def sliding_puzzle(board):
    # store the board as {(row, col): tile}
    def as_dict(b):
        return {(r, c): b[r][c] for r in range(2) for c in range(3)}

    wanted = as_dict([[1, 2, 3], [4, 5, 0]])
    jobs = deque([(as_dict(board), 0)])
    signatures = set()

    while jobs:
        grid, n = jobs.popleft()
        sig = tuple(grid.values())
        if sig in signatures:
            continue
        signatures.add(sig)
        if grid == wanted:
            return n
        r, c = min(grid, key=grid.get)
        for cell in [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]:
            if cell in grid:
                jobs.append(({**grid, (r, c): grid[cell], cell: 0}, n + 1))

    return -1
