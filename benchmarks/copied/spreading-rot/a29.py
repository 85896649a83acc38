def spreading_rot(grid):
    count = 0
    done = False
    while done == False:
        done = True
        for a in range(len(grid)):
            for b in range(len(grid[a])):
                if grid[a][b] == 1:
                    near = []
                    if a > 0:
                        near.append(grid[a-1][b])
                    if a+1 < len(grid):
                        near.append(grid[a+1][b])
                    if b > 0:
                        near.append(grid[a][b-1])
                    if b+1 < len(grid[a]):
                        near.append(grid[a][b+1])
                    if 2 in near:
                        grid[a][b] = 2
                        done = False
        if done == False:
            count = count + 1
    # print("count is", count)
    left = 0
    for a in grid:
        left = left + a.count(1)
    if left > 0:
        return -1
    else:
        return count
