from collections import deque

def sliding_puzzle(board: list[list[int]]) -> int:
    win = [[1, 2, 3], [4, 5, 0]]
    if board == win:
        return 0
    q = deque([board])
    seen = [board]
    total = 0
    while q:
        total += 1
        for _ in range(len(q)):
            b = q.popleft()
            pos = (b[0] + b[1]).index(0)
            i, j = pos // 3, pos % 3
            for ni, nj in (i, j + 1), (i, j - 1), (i + 1, j), (i - 1, j):
                if ni == -1 or nj == -1:
                    continue
                try:
                    tile = b[ni][nj]
                except IndexError:
                    continue
                nb = [row.copy() for row in b]
                nb[i][j] = tile
                nb[ni][nj] = 0
                if nb == win:
                    return total
                if nb not in seen:
                    seen.append(nb)
                    q.append(nb)
    return -1
