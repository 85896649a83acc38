from __future__ import annotations

from collections import deque
from typing import Iterator, NamedTuple


class Tray(NamedTuple):
    cells: tuple[int, ...]

    @property
    def solved(self) -> bool:
        return self.cells == (1, 2, 3, 4, 5, 0)

    def slide(self, tile: int) -> Tray:
        relabel = {0: tile, tile: 0}
        return Tray(tuple(relabel.get(c, c) for c in self.cells))

    def moves(self) -> Iterator[Tray]:
        gap = self.cells.index(0)
        yield self.slide(self.cells[(gap + 3) % 6])
        if gap % 3 > 0:
            yield self.slide(self.cells[gap - 1])
        if gap % 3 < 2:
            yield self.slide(self.cells[gap + 1])


def sliding_puzzle(board: list[list[int]]) -> int:
    top, bottom = board
    initial = Tray((*top, *bottom))
    work = deque([(0, initial)])
    known = {initial}
    while work:
        cost, tray = work.popleft()
        if tray.solved:
            return cost
        fresh = [t for t in tray.moves() if t not in known]
        known.update(fresh)
        work.extend((cost + 1, t) for t in fresh)
    return -1
