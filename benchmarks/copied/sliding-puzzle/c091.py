from collections import deque

def sliding_puzzle(board: list[list[int]]) -> int:
    target = (1, 2, 3, 4, 5, 0)
    start = tuple(num for row in board for num in row)
    # how far the 0 can jump from each index
    jumps = [(1, 3), (-1, 1, 3), (-1, 3), (-3, 1), (-3, -1, 1), (-3, -1)]

    visited = set()
    q = deque()
    q.appendleft((start, 0))

    while q:
        config, turns = q.pop()
        visited.add(config)

        if config == target:
            return turns

        idx = config.index(0)
        for jump in jumps[idx]:
            temp = [*config]
            temp[idx] = temp[idx + jump]
            temp[idx + jump] = 0
            temp = tuple(temp)
            if temp not in visited:
                q.appendleft((temp, turns + 1))

    return -1
