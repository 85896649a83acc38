from collections import deque

def parity_ok(line):
    """Half of the boards can never be solved."""
    vals = [v for v in line if v != 0]
    bad_pairs = 0
    for a in range(len(vals)):
        for b in range(a+1, len(vals)):
            if vals[a] > vals[b]:
                bad_pairs = bad_pairs + 1
    return bad_pairs % 2 == 0

def sliding_puzzle(board: list[list[int]]) -> int:
    line = board[0] + board[1]
    if not parity_ok(line): return -1
    near = {
        0: (1, 3),
        1: (0, 2, 4),
        2: (1, 5),
        3: (0, 4),
        4: (1, 3, 5),
        5: (2, 4),
    }
    q = deque()
    visited = set()
    n = 0
    # keep going until it is in order
    while line != [1,2,3,4,5,0]:
        visited.add(tuple(line))
        z = line.index(0)
        for p in near[z]:
            after = line[:]
            after[z] = line[p]
            after[p] = 0
            if tuple(after) not in visited:
                q.append((after, n+1))
        line, n = q.popleft()
    return n
