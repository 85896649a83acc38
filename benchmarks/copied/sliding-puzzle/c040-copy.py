def options_for(t):
    # depends on which square is empty
    if t[5] == 0:
        return [exchange(t, 5, 2), exchange(t, 5, 4)]
    elif t[4] == 0:
        return [exchange(t, 4, 1), exchange(t, 4, 3), exchange(t, 4, 5)]
    elif t[3] == 0:
        return [exchange(t, 3, 0), exchange(t, 3, 4)]
    elif t[2] == 0:
        return [exchange(t, 2, 1), exchange(t, 2, 5)]
    elif t[1] == 0:
        return [exchange(t, 1, 0), exchange(t, 1, 2), exchange(t, 1, 4)]
    else:
        return [exchange(t, 0, 1), exchange(t, 0, 3)]


def exchange(tiles, p, q):
    out = [v for v in tiles]
    out[q] = tiles[p]
    out[p] = tiles[q]
    return out


def sliding_puzzle(board):
    goal = [1, 2, 3, 4, 5, 0]
    cost = [0]
    found = [[board[0][0], board[0][1], board[0][2],
              board[1][0], board[1][1], board[1][2]]]

    for k, t in enumerate(found):
        if t == goal:
            return cost[k]
        for option in options_for(t):
            if option in found:
                continue
            cost.append(cost[k] + 1)
            found.append(option)

    return -1
