from collections import deque


def spreading_rot(grid: list[list[int]]) -> int:
    rows = len(grid)
    cols = len(grid[0])

    def is_fresh(r, c):
        return 0 <= r < rows and 0 <= c < cols and grid[r][c] == 1

    # Step 1: find the sources and count the fresh ones
    queue = deque()
    remaining = 0
    for r in range(rows):
        remaining += grid[r].count(1)
        for c in range(cols):
            if grid[r][c] == 2:
                queue.append((r, c))

    if remaining == 0:
        return 0

    # Step 2: BFS, one layer per minute
    minutes = 0
    while queue:
        minutes += 1
        for _ in range(len(queue)):
            r, c = queue.popleft()
            for dr, dc in [(-1, 0), (0, 1), (1, 0), (0, -1)]:
                if is_fresh(r + dr, c + dc):
                    remaining -= 1
                    if remaining == 0:
                        return minutes
                    grid[r + dr][c + dc] = 2
                    queue.append((r + dr, c + dc))

    # Step 3: ran out of rot
    return -1
