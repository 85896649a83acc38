def spreading_rot(grid):
    fresh_list = []
    rotten_list = []
    for i in range(len(grid)):
        for j in range(len(grid[i])):
            if grid[i][j] == 1:
                fresh_list.append((i, j))
            elif grid[i][j] == 2:
                rotten_list.append((i, j))

    counter = 0
    while len(fresh_list) > 0:
        temp = []
        for f in fresh_list:
            for r in rotten_list:
                # manhattan distance
                distance = abs(f[0] - r[0]) + abs(f[1] - r[1])
                if distance == 1:
                    temp.append(f)
                    break
        if len(temp) == 0:
            return -1
        rotten_list = rotten_list + temp
        fresh_list = [f for f in fresh_list if f not in temp]
        counter += 1
    return counter
