def sink(grid, i, j):
    todo = [(i, j)]
    while todo:
        i, j = todo.pop()
        if i < 0 or j < 0 or i >= len(grid) or j >= len(grid[0]):
            continue
        if grid[i][j] != 1:
            continue
        grid[i][j] = "x"
        todo += [(i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)]


def number_of_islands(grid):
    total = 0
    for i in range(len(grid)):
        for j in range(len(grid[0])):
            if grid[i][j] == 1:
                sink(grid, i, j)
                total += 1
    return total
