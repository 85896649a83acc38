def max_area_of_island(grid: list[list[int]]) -> int:
    islands: list[set[tuple[int, int]]] = []
    for y, line in enumerate(grid):
        for x in range(len(line)):
            if line[x] == 1:
                touching = [each for each in islands if each & {(y - 1, x), (y, x - 1)}]
                islands = [each for each in islands if each not in touching]
                islands.append({(y, x)}.union(*touching))
    return max(map(len, islands), default=0)
