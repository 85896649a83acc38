EMPTY = 2147483647


def walls_and_gates(rooms: list[list[int]]) -> None:
    n, m = len(rooms), len(rooms[0])
    wave = [(i, j) for i in range(n) for j in range(m) if rooms[i][j] == 0]
    steps = 1
    while wave:
        steps += 1
        next_wave = []
        for i, j in wave:
            for a, b in ((i, j + 1), (i, j - 1), (i + 1, j), (i - 1, j)):
                if 0 <= a < n and 0 <= b < m and rooms[a][b] == EMPTY:
                    rooms[a][b] = steps
                    next_wave.append((a, b))
        wave = next_wave
