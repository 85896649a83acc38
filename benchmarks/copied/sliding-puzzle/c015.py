from collections import deque

def sliding_puzzle(board):
    s = tuple(board[0] + board[1])
    q = deque([(s, 0)])
    seen = {s}
    while q:
        s, n = q.popleft()
        if s == (1, 2, 3, 4, 5, 0):
            return n
        z = s.index(0)
        # left, right, up, down
        for off in [-1, 1, -3, 3]:
            if 0 <= z + off < 6:
                l = list(s)
                l[z], l[z + off] = l[z + off], l[z]
                l = tuple(l)
                if l not in seen:
                    seen.add(l)
                    q.append((l, n + 1))
    return -1

# print(sliding_puzzle([[1,0,2],[4,5,3]]))
