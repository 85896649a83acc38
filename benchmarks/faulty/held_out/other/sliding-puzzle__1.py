from collections import deque

# the positions next to each position of the flattened tray
ADJ = {0: [1, 3], 1: [0, 2, 4], 2: [1, 5], 3: [0, 4], 4: [1, 3, 5], 5: [2, 4]}


def sliding_puzzle(board):
    first = "".join(str(t) for row in board for t in row)
    frontier = deque([(first, 0)])
    seen = {first}
    while frontier:
        state, moves = frontier.pop()
        if state == "123450":
            return moves
        gap = state.index("0")
        for j in ADJ[gap]:
            tiles = list(state)
            tiles[gap], tiles[j] = tiles[j], tiles[gap]
            after = "".join(tiles)
            if after not in seen:
                seen.add(after)
                frontier.append((after, moves + 1))
    return -1
