NEXT_TO = [
    (1, 3), (0, 2, 4), (1, 5),
    (0, 4), (1, 3, 5), (2, 4),
]

def exchange(state, a, b):
    tmp = list(state)
    tmp[a], tmp[b] = tmp[b], tmp[a]
    return tuple(tmp)

# search from both ends and meet in the middle
def sliding_puzzle(board: list[list[int]]) -> int:
    goal = (1,2,3,4,5,0)
    start = tuple(n for row in board for n in row)
    if start == goal:
        return 0

    moves = 0
    visited = {start, goal}
    side_a, side_b = {start}, {goal}

    while side_a and side_b:
        if len(side_a) > len(side_b):
            side_a, side_b = side_b, side_a
        fresh = set()
        moves = moves + 1
        for state in side_a:
            zero = state.index(0)
            for idx in NEXT_TO[zero]:
                new_state = exchange(state, zero, idx)
                if new_state in side_b:
                    return moves
                if new_state not in visited:
                    fresh.add(new_state)
                    visited.add(new_state)
        side_a = fresh

    return -1
