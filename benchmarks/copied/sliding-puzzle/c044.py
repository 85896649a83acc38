from collections import deque

TARGET = "123450"
SWAPS = {0: (1, 3), 1: (0, 2, 4), 2: (1, 5), 3: (0, 4), 4: (1, 3, 5), 5: (2, 4)}


def flatten(board):
    return "".join(str(cell) for row in board for cell in row)


def next_states(state):
    states = []
    blank = state.index("0")
    for pos in SWAPS[blank]:
        cells = list(state)
        cells[blank], cells[pos] = cells[pos], cells[blank]
        states.append("".join(cells))
    return states


def sliding_puzzle(board: list[list[int]]) -> int:
    queue = deque([(flatten(board), 0)])
    seen = set()
    while queue:
        state, depth = queue.popleft()
        if state in seen:
            continue
        seen.add(state)
        if state == TARGET:
            return depth
        for s in next_states(state):
            queue.append((s, depth + 1))
    return -1


if __name__ == "__main__":
    assert sliding_puzzle([[1, 0, 2], [4, 5, 3]]) == 2
    assert sliding_puzzle([[0, 1, 3], [4, 2, 5]]) == 3
    assert sliding_puzzle([[2, 1, 3], [4, 5, 0]]) == -1
    print("all passed")
