import copy


def sliding_puzzle(board):
    n_moves = 0
    history = [board]
    layer = [board]
    checked = 0

    while layer:
        new_layer = []
        for k in range(len(layer)):
            b = layer[k]
            checked = checked + 1
            if b[1] == [4,5,0] and b[0] == [1,2,3]:
                return n_moves
            for way in ['U', 'D', 'L', 'R']:
                b2 = shift_gap(b, way)
                if b2 == False or b2 in history:
                    continue
                new_layer.append(b2)
                history.append(b2)
        n_moves = n_moves + 1
        layer = new_layer

    return -1


def shift_gap(b, way):
    """Returns the new board, or False if the move is not possible."""
    r, c = 0, 0
    for i in range(2):
        for j in range(3):
            if b[i][j] == 0:
                r, c = i, j

    c2 = c
    r2 = r
    if way == 'L':
        c2 = c2 - 1
    elif way == 'R':
        c2 = c2 + 1
    elif way == 'U':
        r2 = r2 - 1
    elif way == 'D':
        r2 = r2 + 1

    if r2 >= 0 and r2 <= 1 and c2 >= 0 and c2 <= 2:
        out = copy.deepcopy(b)
        out[r2][c2] = 0
        out[r][c] = b[r2][c2]
        return out
    else:
        return False
