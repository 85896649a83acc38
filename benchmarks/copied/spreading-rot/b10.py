def spreading_rot(grid: list[list[int]]) -> int:
    queue = []
    visited = []
    for i in range(0, len(grid)):
        for j in range(0, len(grid[i])):
            if grid[i][j] == 2:
                queue.append([i, j, 0])
                visited.append([i, j])
    answer = 0
    while len(queue) != 0:
        item = queue.pop(0)
        i = item[0]
        j = item[1]
        answer = item[2]
        # up
        if i - 1 >= 0:
            if grid[i-1][j] == 1 and [i-1, j] not in visited:
                visited.append([i-1, j])
                queue.append([i-1, j, answer+1])
        # down
        if i + 1 < len(grid):
            if grid[i+1][j] == 1 and [i+1, j] not in visited:
                visited.append([i+1, j])
                queue.append([i+1, j, answer+1])
        # left
        if j - 1 >= 0:
            if grid[i][j-1] == 1 and [i, j-1] not in visited:
                visited.append([i, j-1])
                queue.append([i, j-1, answer+1])
        # right
        if j + 1 < len(grid[0]):
            if grid[i][j+1] == 1 and [i, j+1] not in visited:
                visited.append([i, j+1])
                queue.append([i, j+1, answer+1])
    for i in range(0, len(grid)):
        for j in range(0, len(grid[i])):
            if grid[i][j] == 1 and [i, j] not in visited:
                return -1
    return answer
