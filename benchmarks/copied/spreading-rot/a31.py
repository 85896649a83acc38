def spreading_rot(grid: list[list[int]]) -> int:
    height = len(grid)
    width = len(grid[0])
    queue = []
    front = 0
    fresh = 0

    i = 0
    while i < height:
        j = 0
        while j < width:
            if grid[i][j] == 2:
                queue.append((i, j, 0))
            elif grid[i][j] == 1:
                fresh += 1
            j += 1
        i += 1

    # nothing to do
    if fresh == 0:
        return 0

    di = (-1, 0, 1, 0)
    dj = (0, -1, 0, 1)
    while front < len(queue):
        i, j, t = queue[front]
        front += 1
        k = 0
        while k < 4:
            ni = i + di[k]
            nj = j + dj[k]
            if ni >= 0 and nj >= 0 and ni < height and nj < width and grid[ni][nj] == 1:
                grid[ni][nj] = 2
                fresh -= 1
                if fresh == 0:  # that was the last one
                    return t + 1
                queue.append((ni, nj, t + 1))
            k += 1

    return -1
