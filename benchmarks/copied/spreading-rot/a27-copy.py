NEVER = 9999


def spreading_rot(grid: list[list[int]]) -> int:
    """Keep improving each orange's rot time using its neighbours."""
    rows = len(grid)
    cols = len(grid[0])
    cell_count = rows * cols

    when = [[NEVER] * cols for r in range(rows)]
    for r in range(rows):
        for c in range(cols):
            if grid[r][c] == 2:
                when[r][c] = 0
    passes = 0
    again = True
    while again:
        again = False
        passes += 1
        for r in range(rows):
            for c in range(cols):
                if grid[r][c] == 1:
                    soonest = NEVER
                    if r > 0:
                        soonest = min(soonest, when[r - 1][c])
                    if c > 0:
                        soonest = min(soonest, when[r][c - 1])
                    if r < rows - 1:
                        soonest = min(soonest, when[r + 1][c])
                    if c < cols - 1:
                        soonest = min(soonest, when[r][c + 1])

                    if soonest + 1 < when[r][c]:
                        when[r][c] = soonest + 1
                        again = True
    answer = 0
    for r in range(rows):
        for c in range(cols):
            if grid[r][c] == 1 and when[r][c] > answer:
                answer = when[r][c]

    return -1 if answer == NEVER else answer
