from collections import deque

def sliding_puzzle(board: list[list[int]]) -> int:
    def key(b):
        return tuple(b[0] + b[1])

    r0, c0 = [(r, c) for r in (0, 1) for c in (0, 1, 2) if not board[r][c]][0]
    q = deque([(board, (r0, c0), 0)])
    seen = {key(board)}
    DIRS = [0, 1, 0, -1, 0]

    while q:
        b, (r, c), dist = q.popleft()
        if key(b) == (1, 2, 3, 4, 5, 0):
            return dist
        for k in range(4):
            rr, cc = r + DIRS[k], c + DIRS[k + 1]
            if not (0 <= rr < 2 and 0 <= cc < 3):
                continue
            nb = b.copy()
            nb[r][c], nb[rr][cc] = nb[rr][cc], nb[r][c]
            if key(nb) not in seen:
                seen.add(key(nb))
                q.append((nb, (rr, cc), dist + 1))
    return -1
