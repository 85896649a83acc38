from collections import deque

def sliding_puzzle(board: list[list[int]]) -> int:
    puzzle = ''.join(str(i) for i in board[0]) + ''.join(str(i) for i in board[1])
    solution = '123450'
    dx = [-1, 1, 0, 0]
    dy = [0, 0, -1, 1]
    q = deque()
    q.append(puzzle)
    visited = dict()
    visited[puzzle] = 0

    while q:
        now = q.popleft()
        cnt = visited[now]
        if now == solution:
            return cnt
        k = now.find('0')
        x, y = k // 3, k % 3
        for i in range(4):
            nx = x + dx[i]
            ny = y + dy[i]
            if nx < 0 or ny < 0 or nx >= 2 or ny >= 3:
                continue
            nk = nx * 3 + ny
            now_list = list(now)
            now_list[k], now_list[nk] = now_list[nk], now_list[k]
            next = ''.join(now_list)
            if next not in visited:
                visited[next] = cnt + 1
                q.append(next)
    return -1
