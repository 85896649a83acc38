def spreading_rot(grid: list[list[int]]) -> int:
    rotten = []
    num_fresh = 0
    for y in range(len(grid)):
        for x in range(len(grid[y])):
            if grid[y][x] == 2:
                rotten.append((x, y))
            elif grid[y][x] == 1:
                num_fresh += 1

    mins = 0
    while num_fresh > 0:
        newly_rotten = []
        for (x, y) in rotten:
            for (a, b) in [(x-1, y), (x+1, y), (x, y-1), (x, y+1)]:
                if a >= 0 and b >= 0 and b < len(grid) and a < len(grid[0]):
                    if grid[b][a] == 1:
                        grid[b][a] = 2
                        newly_rotten.append((a, b))
        if len(newly_rotten) == 0:
            return -1   # stuck
        num_fresh -= len(newly_rotten)
        rotten = newly_rotten
        mins += 1
    return mins
