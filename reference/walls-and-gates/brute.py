def walls_and_gates(rooms: list[list[int]]) -> None:
    floor = {(y, x): v for y, line in enumerate(rooms) for x, v in enumerate(line) if v != -1}
    steps = (0, 1), (1, 0), (0, -1), (-1, 0)
    for start in floor:
        reached, front, distance = {start}, {start}, 0
        while front and all(floor[cell] for cell in front):
            around = {(y + dy, x + dx) for y, x in front for dy, dx in steps}
            front = {cell for cell in around - reached if cell in floor}
            reached |= front
            distance += 1
        if front:
            rooms[start[0]][start[1]] = distance
