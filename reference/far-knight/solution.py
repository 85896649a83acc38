"""A* search: take squares in order of the jumps made plus the fewest that could remain."""

from heapq import heappop, heappush

Square = tuple[int, int]

ORIGIN = (0, 0)
JUMPS = [(dx, dy) for dx in (-2, -1, 1, 2) for dy in (-2, -1, 1, 2) if abs(dx) != abs(dy)]


def folded(x: int, y: int) -> Square:
    """The eight mirror images of an offset take equally many jumps, so one stands for all."""
    x, y = abs(x), abs(y)
    return max(x, y), min(x, y)


def fewest_conceivable(long: int, short: int) -> float:
    """Never too high: a jump covers at most 2 along one axis, and 3 along the two together."""
    return max(long / 2, (long + short) / 3)


def far_knight(x: int, y: int) -> int:
    square = ORIGIN
    jumps_to = {square: 0}
    heap: list[tuple[float, Square]] = []
    # Only when the target leaves the heap is it certain that no shorter route is still waiting.
    while square != (x, y):
        jumps = jumps_to[square] + 1
        for dx, dy in JUMPS:
            landing = column, row = square[0] + dx, square[1] + dy
            # Unlike in breadth-first search, the first route to a square may be bettered.
            if landing not in jumps_to or jumps < jumps_to[landing]:
                jumps_to[landing] = jumps
                estimate = fewest_conceivable(*folded(x - column, y - row))
                heappush(heap, (jumps + estimate, landing))
        _, square = heappop(heap)
    return jumps_to[square]
