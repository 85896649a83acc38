def move_left(b):
    i = b.index(0)
    if i == 0 or i == 3:
        return b
    return b[:i-1] + (0, b[i-1]) + b[i+1:]

def move_right(b):
    i = b.index(0)
    if i == 2 or i == 5:
        return b
    return b[:i] + (b[i+1], 0) + b[i+2:]

def move_vertical(b):
    col = b.index(0) % 3
    c = list(b)
    c[col], c[col+3] = c[col+3], c[col]
    return tuple(c)

def sliding_puzzle(board):
    reachable = {tuple(board[0] + board[1])}
    moves = 0
    while (1, 2, 3, 4, 5, 0) not in reachable:
        before = len(reachable)
        for b in list(reachable):
            reachable.add(move_left(b))
            reachable.add(move_right(b))
            reachable.add(move_vertical(b))
        if len(reachable) == before:
            # nothing new so it can't be done
            return -1
        moves += 1
    return moves
