from collections import deque

def move_tile(state, t):
    # the tile and the gap trade places
    return ''.join('0' if c == t else t if c == '0' else c
                   for c in state)

def sliding_puzzle(board: list[list[int]]) -> int:
    assert len(board) == 2 and len(board[0]) == 3
    adj = {0:[1,3], 1:[0,2,4], 2:[1,5], 3:[0,4], 4:[1,3,5], 5:[2,4]}
    first = ''.join([str(n) for n in board[0] + board[1]])
    if first == '123450':
        return 0
    q = deque([(first, 0)])
    seen = {first}
    while len(q) > 0:
        state, steps = q.popleft()
        zero = state.find('0')
        for t in [state[i] for i in adj[zero]]:
            nxt = move_tile(state, t)
            if nxt in seen:
                continue
            if nxt == '123450':
                return steps+1
            q.append((nxt, steps+1))
            seen.add(nxt)
    return -1  # unsolvable
