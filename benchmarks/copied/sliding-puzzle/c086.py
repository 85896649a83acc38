MAXQ = 1000

def same(a, b):
    i = 0
    while i < 6:
        if a[i] != b[i]:
            return 0
        i += 1
    return 1

def sliding_puzzle(board):
    goal = [1, 2, 3, 4, 5, 0]
    st = [[0] * 6 for i in range(MAXQ)]
    dep = [0] * MAXQ
    tbl = set()
    for i in range(2):
        for j in range(3):
            st[0][3 * i + j] = board[i][j]
    tbl.add(tuple(st[0]))
    lo = 0
    hi = 1
    while lo < hi:
        if same(st[lo], goal) == 1:
            return dep[lo]
        z = -1
        for i in range(6):
            if st[lo][i] == 0:
                z = i
        for d in (1, -1, 3, -3):
            n = z + d
            if n < 0 or n >= 6: continue
            if d == 1 and z == 2: continue
            if d == -1 and z == 3: continue
            for i in range(6):   # memcpy
                st[hi][i] = st[lo][i]
            st[hi][z] = st[lo][n]
            st[hi][n] = 0
            if tuple(st[hi]) not in tbl:
                tbl.add(tuple(st[hi]))
                dep[hi] = dep[lo] + 1
                hi += 1
        lo += 1
    return -1
