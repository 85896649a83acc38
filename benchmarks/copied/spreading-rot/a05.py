from collections import deque

EMPTY, FRESH, ROTTEN = 0, 1, 2
DIRECTIONS = ((-1, 0), (1, 0), (0, -1), (0, 1))


def spreading_rot(grid: list[list[int]]) -> int:
    """Multi-source BFS. O(h * w) time and space."""
    height, width = len(grid), len(grid[0])
    remaining = sum(row.count(FRESH) for row in grid)
    frontier = deque(
        (r, c) for r in range(height) for c in range(width) if grid[r][c] == ROTTEN
    )

    elapsed = 0
    while frontier and remaining:
        elapsed += 1
        for _ in range(len(frontier)):
            r, c = frontier.popleft()
            for dr, dc in DIRECTIONS:
                nr, nc = r + dr, c + dc
                if not (0 <= nr < height and 0 <= nc < width):
                    continue
                if grid[nr][nc] == FRESH:
                    grid[nr][nc] = ROTTEN
                    remaining -= 1
                    frontier.append((nr, nc))

    return -1 if remaining else elapsed
