from itertools import chain


def spreading_rot(grid):
    height, width = len(grid), len(grid[0])
    # each generation of rot gets its own label: 2, 3, 4, ...
    label = 2
    while True:
        infected = 0
        for y in range(height):
            for x in range(width):
                if grid[y][x] != label:
                    continue
                for yy, xx in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
                    if 0 <= yy < height and 0 <= xx < width and grid[yy][xx] == 1:
                        grid[yy][xx] = label + 1
                        infected += 1
        if infected == 0:
            break
        label += 1

    survivors = list(chain(*grid)).count(1)
    return -1 if survivors else label - 2
