from collections import deque

WHITE = 0  # not discovered
GRAY = 1   # in the queue
BLACK = 2  # finished


def spreading_rot(grid: list[list[int]]) -> int:
    # BFS from the textbook but with several sources
    color = {}
    d = {}
    Q = deque()
    for i in range(len(grid)):
        for j in range(len(grid[i])):
            u = (i, j)
            if grid[i][j] == 1:
                color[u] = WHITE
            elif grid[i][j] == 2:
                color[u] = GRAY
                d[u] = 0
                Q.append(u)

    while len(Q) != 0:
        u = Q.popleft()
        adj = [(u[0] - 1, u[1]), (u[0] + 1, u[1]), (u[0], u[1] - 1), (u[0], u[1] + 1)]
        for v in adj:
            if v in color and color[v] == WHITE:
                color[v] = GRAY
                d[v] = d[u] + 1
                Q.append(v)
        color[u] = BLACK

    answer = 0
    for u in color:
        if color[u] == WHITE:
            return -1
        elif d[u] > answer:
            answer = d[u]
    return answer
