from collections import deque

def spreading_rot(grid: list[list[int]]) -> int:
    # Step 1: find the rotten oranges and count the fresh ones
    rotten_queue = deque()
    fresh_oranges = 0
    for row in range(len(grid)):
        for col in range(len(grid[row])):
            if grid[row][col] == 2:
                rotten_queue.append((row, col))
            elif grid[row][col] == 1:
                fresh_oranges = fresh_oranges + 1

    # Step 2: edge cases
    if fresh_oranges == 0:
        return 0
    if len(rotten_queue) == 0:
        return -1

    # Step 3: BFS one level (minute) at a time
    minutes = 0
    while len(rotten_queue) > 0:
        minutes = minutes + 1
        number_this_minute = len(rotten_queue)
        for i in range(number_this_minute):
            row, col = rotten_queue.popleft()
            up = (row - 1, col)
            down = (row + 1, col)
            left = (row, col - 1)
            right = (row, col + 1)
            for new_row, new_col in [up, down, left, right]:
                row_ok = new_row >= 0 and new_row < len(grid)
                col_ok = new_col >= 0 and new_col < len(grid[0])
                if row_ok and col_ok and grid[new_row][new_col] == 1:
                    grid[new_row][new_col] = 2
                    fresh_oranges = fresh_oranges - 1
                    rotten_queue.append((new_row, new_col))
        if fresh_oranges == 0:
            return minutes

    # Step 4: some could not be reached
    return -1
