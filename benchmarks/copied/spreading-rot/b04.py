def spreading_rot(grid):
    cells = {complex(i, j): v for i, row in enumerate(grid) for j, v in enumerate(row)}
    F = {z for z in cells if cells[z] == 1}
    R = {z for z in cells if cells[z] == 2}
    t = 0
    while F:
        R = {z + 1j**k for z in R for k in range(4)} & F
        if not R:
            return -1
        F -= R
        t += 1
    return t
