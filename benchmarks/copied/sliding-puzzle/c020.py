from collections import deque


def is_solvable(flat):
    # odd width => need an even number of inversions
    nums = [x for x in flat if x != 0]
    inversions = 0
    for i in range(len(nums)):
        for j in range(i + 1, len(nums)):
            if nums[i] > nums[j]:
                inversions += 1
    return inversions % 2 == 0


def sliding_puzzle(board: list[list[int]]) -> int:
    flat = board[0] + board[1]
    if not is_solvable(flat):
        return -1

    options = {0: (1, 3), 1: (0, 2, 4), 2: (1, 5), 3: (0, 4), 4: (1, 3, 5), 5: (2, 4)}
    pending = deque()
    done = set()
    moves = 0
    while flat != [1, 2, 3, 4, 5, 0]:
        done.add(tuple(flat))
        gap = flat.index(0)
        for o in options[gap]:
            moved = flat[:]
            moved[gap] = flat[o]
            moved[o] = 0
            if tuple(moved) not in done:
                pending.append((moved, moves + 1))
        flat, moves = pending.popleft()
    return moves
