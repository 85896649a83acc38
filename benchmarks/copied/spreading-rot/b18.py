def spreading_rot(grid):
    t = 0
    changed = True
    while changed == True:
        changed = False
        spots = []
        for a in range(len(grid)):
            for b in range(len(grid[a])):
                if grid[a][b] == 2:
                    spots.append([a, b])
        for s in spots:
            for move in [[1, 0], [-1, 0], [0, 1], [0, -1]]:
                try:
                    if grid[s[0] + move[0]][s[1] + move[1]] == 1:
                        grid[s[0] + move[0]][s[1] + move[1]] = 2
                        changed = True
                except IndexError:
                    pass  # off the edge
        if changed == True:
            t = t + 1
    flat = sum(grid, [])
    if 1 in flat:
        return -1
    else:
        return t
