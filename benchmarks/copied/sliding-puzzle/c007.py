def encode(a):
    n = 0
    for i in range(6):
        n = n * 6 + a[i]
    return n

def decode(n):
    a = [0] * 6
    for i in range(5, -1, -1):
        a[i] = n % 6
        n //= 6
    return a

def sliding_puzzle(board):
    dist = [-1] * 46656
    q = [0] * 720
    head = 0
    tail = 0
    dx = [0, 0, 1, -1]
    dy = [1, -1, 0, 0]
    q[tail] = encode(board[0] + board[1])
    dist[q[tail]] = 0
    tail += 1
    while head < tail:
        u = q[head]
        head += 1
        a = decode(u)
        p = 0
        while a[p] != 0:
            p += 1
        for k in range(4):
            x = p // 3 + dx[k]
            y = p % 3 + dy[k]
            if x >= 0 and x < 2 and y >= 0 and y < 3:
                a[p] = a[x * 3 + y]
                a[x * 3 + y] = 0
                v = encode(a)
                a[x * 3 + y] = a[p]
                a[p] = 0
                if dist[v] == -1:
                    dist[v] = dist[u] + 1
                    q[tail] = v
                    tail += 1
    return dist[encode([1, 2, 3, 4, 5, 0])]
