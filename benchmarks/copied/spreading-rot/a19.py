def spreading_rot(grid: list[list[int]]) -> int:
    rows = len(grid)
    cols = len(grid[0])

    # put a border of zeros round it so I don't need bounds checks
    box = [[0] * (cols + 2) for _ in range(rows + 2)]
    current = []
    for i in range(rows):
        for j in range(cols):
            box[i + 1][j + 1] = grid[i][j]
            if grid[i][j] == 2:
                current.append((i + 1, j + 1))

    rounds = 0
    while True:
        upcoming = []
        for i, j in current:
            for a, b in ((i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)):
                if box[a][b] == 1:
                    box[a][b] = 2
                    upcoming.append((a, b))
        if not upcoming:
            break
        current = upcoming
        rounds += 1

    for line in box:
        if 1 in line:
            return -1
    return rounds


if __name__ == "__main__":
    assert spreading_rot([[2, 1, 1, 1, 1, 2]]) == 2
    assert spreading_rot([[1, 2, 0], [0, 0, 1]]) == -1
    print("ok")
