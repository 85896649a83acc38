import sys

sys.setrecursionlimit(10000)
NEIGHBOURS = [[1, 3], [0, 2, 4], [1, 5], [0, 4], [1, 3, 5], [2, 4]]


def sliding_puzzle(board):
    best = {}
    state = ''
    for tile in board[0] + board[1]:
        state = state + str(tile)
    dfs(state, 0, best)
    return best.get('123450', -1)


def dfs(state, depth, best):
    """Depth first search with pruning."""
    if depth >= best.get(state, 30):
        return
    best[state] = depth

    if state != '123450':
        gap = state.index('0')
        for nb in NEIGHBOURS[gap]:
            built = ''
            for i in range(6):
                if i == nb:
                    built = built + '0'
                elif i == gap:
                    built = built + state[nb]
                else:
                    built = built + state[i]
            dfs(built, depth + 1, best)
