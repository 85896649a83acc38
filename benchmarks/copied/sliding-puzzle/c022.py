def sliding_puzzle(board):
    a, b, c = board[0]
    d, e, f = board[1]
    boards = [(a, b, c, d, e, f)]
    old = []
    turns = 0
    while boards != []:
        new = []
        for x in boards:
            if x == (1, 2, 3, 4, 5, 0):
                return turns
            if x not in old:
                old.append(x)
                a, b, c, d, e, f = x
                if a == 0 or b == 0:
                    new.append((b, a, c, d, e, f))
                if b == 0 or c == 0:
                    new.append((a, c, b, d, e, f))
                if d == 0 or e == 0:
                    new.append((a, b, c, e, d, f))
                if e == 0 or f == 0:
                    new.append((a, b, c, d, f, e))
                if a == 0 or d == 0:
                    new.append((d, b, c, a, e, f))
                if b == 0 or e == 0:
                    new.append((a, e, c, d, b, f))
                if c == 0 or f == 0:
                    new.append((a, b, f, d, e, c))
        boards = new
        turns = turns + 1
    return -1
