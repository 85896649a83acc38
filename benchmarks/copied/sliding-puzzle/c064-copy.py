from collections import deque

def reachable_cells(z, h, w):
    cells = []
    if z % w != 0: cells.append(z-1)
    if (z+1) % w != 0: cells.append(z+1)
    if 0 <= z-w: cells.append(z-w)
    if h*w > z+w: cells.append(z+w)
    return cells

def debug_state(s):
    print(s[:3])
    print(s[3:])

def sliding_puzzle(board):
    result = -1
    finished = False
    w = len(board[0])
    h = len(board)
    init = ''.join([str(board[y][x]) for y in range(h) for x in range(w)])
    seen = {init}
    todo = deque([(init, 0)])
    while not finished and todo:
        s, n = todo.popleft()
        if s != '123450':
            # try every slide
            z = s.index('0')
            for k in reachable_cells(z, h, w):
                arr = list(s)
                held = arr[z]
                arr[z] = arr[k]
                arr[k] = held
                s2 = ''.join(arr)
                if s2 not in seen:
                    todo.append((s2, n+1))
                    seen.add(s2)
        else:
            result = n
            finished = True
    return result
