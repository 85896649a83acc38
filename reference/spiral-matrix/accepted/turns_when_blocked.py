def spiral_order(matrix: list[list[int]]) -> list[int]:
    rows, columns = len(matrix), len(matrix[0])
    order: list[int] = []
    seen: set[tuple[int, int]] = set()
    r, c, down, across = 0, 0, 0, 1
    for _ in range(rows * columns):
        order.append(matrix[r][c])
        seen.add((r, c))
        is_inside = 0 <= r + down < rows and 0 <= c + across < columns
        if not is_inside or (r + down, c + across) in seen:
            down, across = across, -down
        r, c = r + down, c + across
    return order
