import collections

def spreading_rot(grid: list[list[int]]) -> int:
    m, n = len(grid), len(grid[0])
    queue = collections.deque()
    visited = set()
    oranges = 0
    for i in range(m):
        for j in range(n):
            if grid[i][j] > 0:
                oranges += 1
            if grid[i][j] == 2:
                queue.append(((i, j), 0))

    depth = 0
    while len(queue):
        pos, d = queue.popleft()
        i, j = pos
        if i < 0 or i >= m or j < 0 or j >= n:
            continue
        if pos in visited or grid[i][j] == 0:
            continue
        visited.add(pos)
        depth = d
        queue.append(((i + 1, j), d + 1))
        queue.append(((i - 1, j), d + 1))
        queue.append(((i, j + 1), d + 1))
        queue.append(((i, j - 1), d + 1))

    # print(visited, oranges)
    if len(visited) != oranges:
        return -1
    return depth
