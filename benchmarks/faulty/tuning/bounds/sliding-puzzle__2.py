class Solution:
    def slidingPuzzle(self, board: list[list[int]]) -> int:
        begin = tuple(board[0] + board[1])
        dist = {begin: 0}
        order = [begin]
        for s in order:
            z = s.index(0)
            r, c = divmod(z, 3)
            for nr, nc in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if 0 <= nr < 2 and 0 <= nc <= 3:
                    t = list(s)
                    t[z] = t[nr * 3 + nc]
                    t[nr * 3 + nc] = 0
                    t = tuple(t)
                    if t not in dist:
                        dist[t] = dist[s] + 1
                        order.append(t)
        return dist.get((1, 2, 3, 4, 5, 0), -1)
