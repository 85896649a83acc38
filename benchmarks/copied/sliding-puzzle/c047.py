from collections import deque


class Puzzle:
    """An immutable position of the tray."""

    def __init__(self, rows):
        self.rows = [list(r) for r in rows]

    def __eq__(self, other):
        return self.rows == other.rows

    def __hash__(self):
        return hash(tuple(self.rows[0] + self.rows[1]))

    def __repr__(self):
        return "%s\n%s" % tuple(self.rows)

    def gap(self):
        for i, row in enumerate(self.rows):
            if 0 in row:
                return i, row.index(0)

    def move(self, di, dj):
        i, j = self.gap()
        if not (0 <= i + di < 2 and 0 <= j + dj < 3):
            return None
        p = Puzzle(self.rows)
        p.rows[i][j] = self.rows[i + di][j + dj]
        p.rows[i + di][j + dj] = 0
        return p


def sliding_puzzle(board):
    finished = Puzzle([[1, 2, 3], [4, 5, 0]])
    waiting = deque([Puzzle(board)])
    depth = {waiting[0]: 0}
    while waiting:
        p = waiting.popleft()
        if p == finished:
            return depth[p]
        for n in (p.move(0, 1), p.move(0, -1), p.move(1, 0), p.move(-1, 0)):
            if n is not None and n not in depth:
                depth[n] = depth[p] + 1
                waiting.append(n)
    return -1
