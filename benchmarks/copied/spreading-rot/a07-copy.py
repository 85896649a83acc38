def spreading_rot(grid: list[list[int]]) -> int:
    """Simulate the crate minute by minute."""
    clock = 0

    while goodLeft(grid) > 0:
        doomed = [(r, c)
                  for r in range(len(grid))
                  for c in range(len(grid[0]))
                  if grid[r][c] == 1 and nextToBad(grid, r, c)]

        if len(doomed) == 0:
            return -1  # stuck

        clock = clock + 1
        for r, c in doomed:
            grid[r][c] = 2

    return clock

def nextToBad(box, r, c):
    if c - 1 >= 0 and box[r][c-1] == 2:
        return True
    if c + 1 < len(box[0]) and box[r][c+1] == 2:
        return True
    if r - 1 >= 0 and box[r-1][c] == 2:
        return True
    if r + 1 < len(box) and box[r+1][c] == 2:
        return True
    return False

def goodLeft(box):
    total = 0
    for line in box:
        for fruit in line:
            if fruit == 1:
                total = total + 1
    return total
