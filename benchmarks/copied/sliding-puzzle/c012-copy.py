GOAL = '123450'

def trade(state, digit):
    a = state.replace('0', '*')
    b = a.replace(digit, '0')
    return b.replace('*', digit)

def sliding_puzzle(board):
    depth = 0
    start = ''.join(str(n) for r in board for n in r)
    frontier = [start]
    visited = set(frontier)
    while len(frontier) > 0:
        if GOAL in frontier:
            return depth
        upcoming = []
        for state in frontier:
            for child in children(state):
                if child in visited:
                    continue
                upcoming.append(child)
                visited.add(child)
        depth = depth + 1
        frontier = upcoming
    return -1

def children(state):
    """States one slide away."""
    idxs = []
    gap = state.find('0')
    if gap < 3:
        idxs.append(gap+3)
    else:
        idxs.append(gap-3)
    if gap not in (0,3):
        idxs.append(gap-1)
    if gap not in (2,5):
        idxs.append(gap+1)
    res = []
    for k in idxs:
        res.append(trade(state, state[k]))
    return res
