from collections import deque


def sliding_puzzle(board):
    rows = len(board)
    cols = len(board[0])
    start = ""
    for r in range(rows):
        for c in range(cols):
            start += str(board[r][c])

    found = False
    answer = -1
    queue = deque([(start, 0)])
    visited = {start}

    while queue and not found:
        text, moves = queue.popleft()
        if text == "123450":
            found = True
            answer = moves
        else:
            p = text.index("0")
            candidates = []
            if p - cols >= 0:
                candidates.append(p - cols)
            if p + cols < rows * cols:
                candidates.append(p + cols)
            if p % cols != 0:
                candidates.append(p - 1)
            if (p + 1) % cols != 0:
                candidates.append(p + 1)
            for q in candidates:
                pieces = list(text)
                pieces[p], pieces[q] = pieces[q], pieces[p]
                joined = "".join(pieces)
                if joined not in visited:
                    visited.add(joined)
                    queue.append((joined, moves + 1))

    return answer
