from collections import deque


def sliding_puzzle(board: list[list[int]]) -> int:
    assert len(board) == 2 and len(board[0]) == 3

    digits = [str(d) for d in board[0] + board[1]]
    start = "".join(digits)
    if start == "123450":
        return 0

    graph = {0: [1, 3], 1: [0, 2, 4], 2: [1, 5],
             3: [0, 4], 4: [1, 3, 5], 5: [2, 4]}
    visited = {start}
    queue = deque([(start, 0)])
    expanded = 0

    while len(queue) > 0:
        puzzle, depth = queue.popleft()
        expanded += 1
        hole = puzzle.find("0")
        for tile in [puzzle[k] for k in graph[hole]]:
            child = "".join("0" if ch == tile else tile if ch == "0" else ch for ch in puzzle)
            if child in visited:
                continue
            if child == "123450":
                # print("expanded", expanded)
                return depth + 1
            visited.add(child)
            queue.append((child, depth + 1))

    return -1
