from itertools import combinations, count

NEAR = [(1, 3), (0, 2, 4), (1, 5), (0, 4), (1, 3, 5), (2, 4)]


def sliding_puzzle(board):
    t = board[0] + board[1]
    if sum(a > b > 0 for a, b in combinations(t, 2)) & 1:
        return -1

    def estimate():
        return sum(abs(i % 3 - (v - 1) % 3) + (i // 3 != (v - 1) // 3)
                   for i, v in enumerate(t) if v)

    # IDA*
    def probe(gap, came_from, budget):
        h = estimate()
        if h > budget:
            return False
        if h == 0:
            return True
        for n in NEAR[gap]:
            if n != came_from:
                t[gap], t[n] = t[n], 0
                if probe(n, gap, budget - 1):
                    return True
                t[n], t[gap] = t[gap], 0
        return False

    for limit in count():
        if probe(t.index(0), None, limit):
            return limit
