from collections import deque


def around(index, width, size):
    """Indexes that share a side with index."""
    result = []
    if width <= index:
        result.append(index - width)
    if size > index + width:
        result.append(index + width)
    if index % width != 0:
        result.append(index - 1)
    if index % width != width - 1:
        result.append(index + 1)
    return result


def spreading_rot(grid: list[list[int]]) -> int:
    width = len(grid[0])
    size = len(grid) * width
    flat = [orange for line in grid for orange in line]
    waiting = deque()
    minute_of = [0] * size
    for index, orange in enumerate(flat):
        if orange == 2:
            waiting.append(index)
    while len(waiting) > 0:
        index = waiting.popleft()
        for other in around(index, width, size):
            if flat[other] != 1:
                continue
            waiting.append(other)
            minute_of[other] = minute_of[index] + 1
            flat[other] = 2
    if 1 not in flat:
        return max(minute_of)
    else:
        return -1
