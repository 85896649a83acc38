import unittest
from collections import deque

NEIGHBOURS = ((1, 3), (0, 2, 4), (1, 5), (0, 4), (1, 3, 5), (2, 4))


def swapped(seq, i, j):
    items = list(seq)
    items[i], items[j] = items[j], items[i]
    return tuple(items)


def sliding_puzzle(board: list[list[int]]) -> int:
    start = tuple(n for row in board for n in row)
    moves_to = {start: 0}
    queue = deque([start])
    while queue:
        here = queue.popleft()
        gap = here.index(0)
        for there in (swapped(here, gap, n) for n in NEIGHBOURS[gap]):
            if there not in moves_to:
                moves_to[there] = moves_to[here] + 1
                queue.append(there)
    return moves_to.get((1, 2, 3, 4, 5, 0), -1)


class PuzzleTests(unittest.TestCase):
    def test_solved(self):
        self.assertEqual(sliding_puzzle([[1, 2, 3], [4, 5, 0]]), 0)

    def test_impossible(self):
        self.assertEqual(sliding_puzzle([[2, 1, 3], [4, 5, 0]]), -1)


if __name__ == "__main__":
    unittest.main()
