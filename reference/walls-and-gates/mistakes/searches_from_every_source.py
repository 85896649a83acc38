from collections import deque


def walls_and_gates(rooms):
    rows, columns = len(rooms), len(rooms[0])
    for gate in [(r, c) for r in range(rows) for c in range(columns) if rooms[r][c] == 0]:
        queue = deque([gate])
        while queue:
            row, column = queue.popleft()
            for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                if 0 <= r < rows and 0 <= c < columns and rooms[r][c] > rooms[row][column] + 1:
                    rooms[r][c] = rooms[row][column] + 1
                    queue.append((r, c))
