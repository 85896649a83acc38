from collections import deque

# Approach: BFS starting from all the rotten oranges together
# Time: O(R*C)
# Space: O(R*C)

def spreading_rot(grid: list[list[int]]) -> int:
    if not grid or not grid[0]:
        return 0

    num_rows, num_cols = len(grid), len(grid[0])
    dirs = [(0, 1), (1, 0), (0, -1), (-1, 0)]
    queue, fresh = deque(), 0

    for row in range(num_rows):
        for col in range(num_cols):
            cell = grid[row][col]
            if cell == 2:
                queue.append((row, col))
            elif cell == 1:
                fresh += 1

    minutes = 0
    while queue:
        spread = False
        for _ in range(len(queue)):
            row, col = queue.popleft()
            for d_row, d_col in dirs:
                r = row + d_row
                c = col + d_col
                if r in range(num_rows) and c in range(num_cols) and grid[r][c] == 1:
                    grid[r][c] = 2  # doubles as visited
                    queue.append((r, c))
                    fresh -= 1
                    spread = True
        if spread:
            minutes += 1

    if fresh:
        return -1
    return minutes
