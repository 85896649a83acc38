import sys
sys.setrecursionlimit(10000)

nextto = [[1,3],[0,2,4],[1,5],[0,4],[1,3,5],[2,4]]

def explore(s, moves, memo):
    # only carry on if this is the quickest we have got here
    if moves >= memo.get(s, 30):
        return
    memo[s] = moves
    if s == "123450":
        return
    zero = s.index("0")
    for other in nextto[zero]:
        t = ""
        for k in range(6):
            if k == zero:
                t += s[other]
            elif k == other:
                t += "0"
            else:
                t += s[k]
        explore(t, moves + 1, memo)

def sliding_puzzle(board):
    s = ""
    for n in board[0] + board[1]:
        s += str(n)
    memo = {}
    explore(s, 0, memo)
    return memo.get("123450", -1)
