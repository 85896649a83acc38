from collections import deque

SHIFTS = [-3, 3, -1, 1]
FINAL = [1, 2, 3, 4, 5, 0]

def as_number(cells):
    n = 0
    for i in range(len(cells)):
        n = 10*n + cells[i]
    return n

def allowed(a, b):
    # no wrapping round between the rows
    if a == 3 and b == 2: return False
    if a == 2 and b == 3: return False
    if b > 5 or b < 0: return False
    return True

def sliding_puzzle(board):
    cells = board[0] + board[1]
    seen = {as_number(cells)}
    counts = deque([0])
    states = deque([cells])

    while len(states) > 0:
        count = counts.popleft()
        cells = states.popleft()
        if cells == FINAL:
            return count

        gap = cells.index(0)
        for shift in SHIFTS:
            if not allowed(gap, gap + shift):
                continue
            after = list(cells)
            after[gap] = cells[gap + shift]
            after[gap + shift] = 0
            if as_number(after) not in seen:
                counts.append(count + 1)
                states.append(after)
                seen.add(as_number(after))

    return -1
