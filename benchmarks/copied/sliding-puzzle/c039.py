from itertools import permutations

INF = 10 ** 9
PAIRS = [(0, 1), (0, 3), (1, 2), (1, 4), (2, 5), (3, 4), (4, 5)]

def sliding_puzzle(board):
    # Bellman-Ford style: keep relaxing until nothing improves
    dp = {p: INF for p in permutations([0, 1, 2, 3, 4, 5])}
    dp[1, 2, 3, 4, 5, 0] = 0
    changed = True
    while changed:
        changed = False
        for p, val in dp.items():
            if val == INF:
                continue
            for i, j in PAIRS:
                if p[i] * p[j] == 0:
                    q = p[:i] + (p[j],) + p[i+1:j] + (p[i],) + p[j+1:]
                    if dp[q] > val + 1:
                        dp[q] = val + 1
                        changed = True
    ans = dp[tuple(board[0] + board[1])]
    return -1 if ans == INF else ans
