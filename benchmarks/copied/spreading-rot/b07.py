def count_fresh(grid):
    total = 0
    for row in grid:
        total += row.count(1)
    return total


def has_rotten_neighbor(grid, i, j):
    for di, dj in [(-1, 0), (1, 0), (0, -1), (0, 1)]:
        if i + di in range(len(grid)) and j + dj in range(len(grid[0])):
            if grid[i + di][j + dj] == 2:
                return True
    return False


def spreading_rot(grid):
    minute = 0
    while count_fresh(grid) > 0:
        # collect first so that the rot only moves one step
        to_rot = []
        for i in range(len(grid)):
            for j in range(len(grid[0])):
                if grid[i][j] == 1 and has_rotten_neighbor(grid, i, j):
                    to_rot.append((i, j))
        if to_rot == []:
            return -1
        for i, j in to_rot:
            grid[i][j] = 2
        minute += 1
    return minute


if __name__ == "__main__":
    print(spreading_rot([[2, 1, 1, 1, 1, 2]]))
    print(spreading_rot([[1, 2, 0], [0, 0, 1]]))
