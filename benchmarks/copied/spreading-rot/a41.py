def spreading_rot(grid: list[list[int]]) -> int:
    bad = []
    for i in range(len(grid)):
        for j in range(len(grid[i])):
            if grid[i][j] == 2:
                bad.append([i, j])
    return helper(grid, bad, 0)


def helper(grid, bad, minutes):
    newBad = []
    for b in bad:
        for step in [[0, -1], [0, 1], [-1, 0], [1, 0]]:
            i = b[0] + step[0]
            j = b[1] + step[1]
            if i > -1 and i < len(grid) and j > -1 and j < len(grid[0]):
                if grid[i][j] == 1:
                    grid[i][j] = 2
                    newBad.append([i, j])

    # base case
    if newBad == []:
        for row in grid:
            if row.count(1) > 0:
                return -1
        return minutes
    else:
        return helper(grid, newBad, minutes + 1)
