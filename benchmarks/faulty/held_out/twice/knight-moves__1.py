from collections import deque

JUMPS = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]


def knight_moves(x: int, y: int) -> int:
    # the board is symmetric, so stay near one quadrant
    x, y = abs(x), abs(y)
    queue = deque([(0, 0, 0)])
    seen = {(0, 0)}
    while queue:
        a, b, jumps = queue.popleft()
        if (a, b) == (x, y):
            return jumps
        for da, db in JUMPS:
            na, nb = a + da, b + db
            if 0 <= na <= x + 3 and 0 <= nb <= y + 3 and (na, nb) not in seen:
                seen.add((na, nb))
                queue.append((na, nb, jumps + 1))
    return -1
