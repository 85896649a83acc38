from collections import Counter, deque


def spreading_rot(grid: list[list[int]]) -> int:
    """
    >>> spreading_rot([[2, 1, 1, 1, 1, 2]])
    2
    >>> spreading_rot([[2], [0], [2]])
    0
    """
    H, W = len(grid), len(grid[0])
    tally = Counter(v for row in grid for v in row)
    queue = deque()
    for k in range(H * W):
        y, x = divmod(k, W)
        if grid[y][x] == 2:
            queue.append((y, x, 0))

    minute = 0
    while queue:
        y, x, t = queue.popleft()
        if t > 0:
            if not (0 <= y < H and 0 <= x < W) or grid[y][x] != 1:
                continue
            grid[y][x] = 2
            tally[1] -= 1
            minute = t
        for s in (-1, 1):
            queue.append((y + s, x, t + 1))
            queue.append((y, x + s, t + 1))
    return minute if tally[1] == 0 else -1


if __name__ == "__main__":
    import doctest
    doctest.testmod()
