from collections import deque

def sliding_puzzle(board):
    # put a wall between the rows so I don't need to check columns
    s = "{}{}{}#{}{}{}".format(*board[0], *board[1])
    q = deque([s])
    steps = {s: 0}
    while q:
        s = q.popleft()
        if s == "123#450":
            return steps[s]
        i = s.find("0")
        for j in (i - 1, i + 1, i - 4, i + 4):
            if j < 0 or j > 6 or s[j] == "#":
                continue
            t = s.translate(str.maketrans("0" + s[j], s[j] + "0"))
            if t not in steps:
                steps[t] = steps[s] + 1
                q.append(t)
    return -1
