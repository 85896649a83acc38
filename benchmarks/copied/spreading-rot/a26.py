from collections import deque

DEBUG = False


def print_grid(g):
    for row in g:
        print(" ".join(str(v) for v in row))
    print()


def spreading_rot(grid: list[list[int]]) -> int:
    n_rows = len(grid)
    n_cols = len(grid[0])
    n_fresh = 0
    q = deque()
    for r in range(n_rows):
        for c in range(n_cols):
            if grid[r][c] == 1:
                n_fresh += 1
            elif grid[r][c] == 2:
                q.append((r, c))

    q.append(None)  # marks the end of a minute
    t = 0
    while True:
        pos = q.popleft()
        if pos is None:
            if DEBUG:
                print_grid(grid)
            if not q:
                break
            t += 1
            q.append(None)
            continue
        for dr, dc in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            r = pos[0] + dr
            c = pos[1] + dc
            if r >= 0 and r < n_rows and c >= 0 and c < n_cols and grid[r][c] == 1:
                grid[r][c] = 2
                n_fresh -= 1
                q.append((r, c))

    if n_fresh:
        return -1
    return t
