from collections import deque


def sliding_puzzle(board: list[list[int]]) -> int:
    start = "".join(str(x) for row in board for x in row)
    target = "123450"
    neighbors = {0: [1, 3], 1: [0, 2, 4], 2: [1, 5], 3: [0, 4], 4: [1, 3, 5], 5: [2, 4]}

    queue = deque([(start, 0)])
    visited = {start}
    while queue:
        state, moves = queue.popleft()
        if state == target:
            return moves
        zero = state.index("0")
        for n in neighbors[zero]:
            chars = list(state)
            chars[zero], chars[n] = chars[n], chars[zero]
            new_state = "".join(chars)
            if new_state not in visited:
                visited.add(new_state)
                queue.append((new_state, moves + 1))
    return -1
