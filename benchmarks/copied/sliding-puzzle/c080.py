from collections import deque


class PuzzleSolver:
    WIDTH = 3
    HEIGHT = 2

    def __init__(self, board):
        self.start = tuple(v for row in board for v in row)
        self.queue = deque()
        self.distance = {}

    def visit(self, state, d):
        if state not in self.distance:
            self.distance[state] = d
            self.queue.append(state)

    def movable(self, gap):
        row, col = divmod(gap, self.WIDTH)
        around = [(row, col - 1), (row, col + 1), (row - 1, col), (row + 1, col)]
        return [r * self.WIDTH + c for r, c in around
                if 0 <= r < self.HEIGHT and 0 <= c < self.WIDTH]

    def solve(self, goal):
        self.visit(self.start, 0)
        while self.queue:
            state = self.queue.popleft()
            d = self.distance[state]
            if state == goal:
                return d
            gap = state.index(0)
            for i in self.movable(gap):
                cells = list(state)
                cells[gap], cells[i] = cells[i], cells[gap]
                self.visit(tuple(cells), d + 1)
        return -1


def sliding_puzzle(board: list[list[int]]) -> int:
    solver = PuzzleSolver(board)
    return solver.solve((1, 2, 3, 4, 5, 0))
