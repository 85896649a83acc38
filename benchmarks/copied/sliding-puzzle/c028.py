# 3 bits per cell, whole board fits in an int
NB = [[1, 3], [0, 2, 4], [1, 5], [0, 4], [1, 3, 5], [2, 4]]

def pack(cells):
    v = 0
    for i, c in enumerate(cells):
        v |= c << (3 * i)
    return v

def sliding_puzzle(board):
    cells = board[0] + board[1]
    want = pack([1, 2, 3, 4, 5, 0])
    buf = [(pack(cells), cells.index(0), 0)]
    mark = {buf[0][0]}
    rd = 0
    while rd < len(buf):
        v, z, d = buf[rd]
        rd += 1
        if v == want:
            return d
        for p in NB[z]:
            t = (v >> (3 * p)) & 7
            w = v - (t << (3 * p)) + (t << (3 * z))
            if w in mark:
                continue
            mark.add(w)
            buf.append((w, p, d + 1))
    return -1
