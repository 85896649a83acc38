from collections import deque

def spreading_rot(grid: list[list[int]]) -> int:
    N = len(grid)
    M = len(grid[0])
    delta = [(0, -1), (0, 1), (-1, 0), (1, 0)]

    q = deque()
    for i in range(0, N):
        for j in range(0, M):
            if grid[i][j] == 2:
                q.append((i, j))

    ret = 0
    while len(q) > 0:
        q2 = deque()
        while len(q) > 0:
            ci, cj = q.popleft()
            for d in delta:
                ti = ci + d[0]
                tj = cj + d[1]
                if (0 <= ti and ti < N) and (0 <= tj and tj < M) and (grid[ti][tj] == 1):
                    grid[ti][tj] = 2
                    q2.append((ti, tj))
        if len(q2) > 0:
            ret += 1
        q = q2
    # end while

    for i in range(0, N):
        for j in range(0, M):
            if grid[i][j] == 1:
                ret = -1
    return ret

if __name__ == '__main__':
    tests = [([[2, 1, 1, 1, 1, 2]], 2), ([[0]], 0), ([[1]], -1)]
    for g, want in tests:
        print("PASS" if spreading_rot(g) == want else "FAIL")
