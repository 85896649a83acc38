# Rotting oranges simulation

def spreading_rot(grid):
    elapsed = 0

    while goodLeft(grid) > 0:
        doomed = []
        for r in range(len(grid)):
            for c in range(len(grid[0])):
                if grid[r][c] == 1 and touchesBad(grid, r, c):
                    doomed.append((r, c))

        if doomed == []:  # nothing can be reached
            return -1

        elapsed = elapsed + 1
        for r, c in doomed:
            grid[r][c] = 2

    return elapsed

def touchesBad(box, r, c):
    for a, b in [(-1,0), (1,0), (0,-1), (0,1)]:
        if r+a in range(len(box)) and c+b in range(len(box[0])):
            if box[r+a][c+b] == 2:
                return True
    return False

def goodLeft(box):
    n = 0
    for line in box:
        n = n + line.count(1)
    return n
