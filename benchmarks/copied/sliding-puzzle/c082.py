import heapq
from collections import defaultdict


def sliding_puzzle(board: list[list[int]]) -> int:
    goal = "123450"
    reach = ["13", "024", "15", "04", "135", "24"]

    def h(s):
        d = 0
        for ch in "12345":
            r1, c1 = divmod(s.index(ch), 3)
            r2, c2 = divmod(goal.index(ch), 3)
            d += abs(r1 - r2) + abs(c1 - c2)
        return d

    start = "".join("%d" % x for x in board[0] + board[1])
    g_score = defaultdict(lambda: float("inf"))
    g_score[start] = 0
    open_heap = []
    heapq.heappush(open_heap, (h(start), start))

    while open_heap:
        current = heapq.heappop(open_heap)[1]
        if current == goal:
            return g_score[current]
        blank = current.index("0")
        tentative = g_score[current] + 1
        for k in map(int, reach[blank]):
            cs = list(current)
            cs[blank], cs[k] = cs[k], cs[blank]
            neighbor = "".join(cs)
            if tentative < g_score[neighbor]:
                g_score[neighbor] = tentative
                heapq.heappush(open_heap, (tentative + h(neighbor), neighbor))
    return -1
