def spreading_rot(grid: list[list[int]]) -> int:
    queue = []
    answer = 0
    for y in range(len(grid)):
        for x in range(len(grid[y])):
            if grid[y][x] == 2:
                queue.append((y, x, 0))

    while queue != []:
        item = queue.pop(0)
        y = item[0]
        x = item[1]
        answer = item[2]
        for move in [(1, 0), (0, 1), (-1, 0), (0, -1)]:
            # try/except handles going off the edge
            try:
                if grid[y + move[0]][x + move[1]] == 1:
                    grid[y + move[0]][x + move[1]] = 2
                    queue.append((y + move[0], x + move[1], answer + 1))
            except IndexError:
                pass

    for line in grid:
        for orange in line:
            if orange == 1:
                answer = -1
    return answer


if __name__ == "__main__":
    print(spreading_rot([[2, 1, 1, 1, 1, 2]]))
