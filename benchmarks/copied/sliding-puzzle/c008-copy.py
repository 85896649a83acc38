from collections import deque

class Position:
    """A board plus the number of moves it took."""
    def __init__(self, cells, moves):
        self.moves = moves
        self.cells = cells
    def finished(self):
        return self.cells == [1,2,3,4,5,0]
    def label(self):
        return str(self.cells)

class Solution:
    def slide(self, pos, i, j):
        c = pos.cells.copy()
        keep = c[i]
        c[i] = c[j]
        c[j] = keep
        return Position(c, pos.moves + 1)

    def slidingPuzzle(self, board):
        seen = set()
        q = deque()
        cells = [x for row in board for x in row]
        q.append(Position(cells, 0))

        while len(q) != 0:
            p = q.popleft()
            if p.finished():
                return p.moves
            if p.label() in seen:
                continue
            seen.add(p.label())
            z = p.cells.index(0)
            if z % 3 != 0:
                q.append(self.slide(p, z, z-1))
            if z % 3 != 2:
                q.append(self.slide(p, z, z+1))
            q.append(self.slide(p, z, (z+3) % 6))  # other row
        return -1
