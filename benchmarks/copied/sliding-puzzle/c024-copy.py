from collections import deque

NEIGHBOURS = [[1,3], [0,4,2], [1,5], [0,4], [3,1,5], [4,2]]


def slide(state, gap, tile):
    # moves one tile into the gap
    chars = list(state)
    chars[gap] = chars[tile]
    chars[tile] = '0'
    return ''.join(chars)


def sliding_puzzle(board):
    moves = 0
    first = ''
    for value in board[0] + board[1]:
        first = first + str(value)
    seen = set([first])
    pending = deque([first])
    width = 3

    while pending:
        for _ in range(len(pending)):
            state = pending.popleft()
            if state == '123450':
                return moves

            gap = 0
            while not state[gap] == '0':
                gap = gap + 1

            for tile in NEIGHBOURS[gap]:
                result = slide(state, gap, tile)
                if result in seen:
                    continue
                seen.add(result)
                pending.append(result)
        moves = moves + 1

    return -1
