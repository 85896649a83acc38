def walls_and_gates(rooms: list[list[int]]) -> None:
    rows, columns = len(rooms), len(rooms[0])
    level = [(r, c) for r in range(rows) for c in range(columns) if rooms[r][c] == 0]
    seen = set(level)
    distance = 0
    while level:
        following = []
        for row, column in level:
            rooms[row][column] = distance
            for down, right in (0, 1), (1, 0), (0, -1), (-1, 0):
                r, c = row + down, column + right
                is_open = r in range(rows) and c in range(columns) and rooms[r][c] != -1
                if is_open and (r, c) not in seen:
                    seen.add((r, c))
                    following.append((r, c))
        level = following
        distance += 1
