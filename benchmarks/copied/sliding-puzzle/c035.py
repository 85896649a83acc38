from collections import deque


def validate(board):
    if len(board) != 2 or any(len(row) != 3 for row in board):
        raise ValueError("board must be 2x3")
    if sorted(board[0] + board[1]) != list(range(6)):
        raise ValueError("board must contain 0-5")


def make_adjacency(height, width):
    adj = {}
    for cell in range(height * width):
        adj[cell] = []
        if cell >= width:
            adj[cell].append(cell - width)
            adj[cell - width].append(cell)
        if cell % width:
            adj[cell].append(cell - 1)
            adj[cell - 1].append(cell)
    return adj


def sliding_puzzle(board: list[list[int]]) -> int:
    validate(board)
    adj = make_adjacency(2, 3)
    origin = tuple(board[0] + board[1])
    seen, todo = {origin}, deque([(origin, 0)])
    while todo:
        layout, used = todo.popleft()
        if layout == (1, 2, 3, 4, 5, 0):
            return used
        hole = layout.index(0)
        for cell in adj[hole]:
            scratch = list(layout)
            scratch[hole], scratch[cell] = scratch[cell], scratch[hole]
            result = tuple(scratch)
            if result in seen:
                continue
            seen.add(result)
            todo.append((result, used + 1))
    return -1
