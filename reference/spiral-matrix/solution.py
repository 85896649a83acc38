def spiral_order(matrix: list[list[int]]) -> list[int]:
    order: list[int] = []
    top, bottom, left, right = 0, len(matrix) - 1, 0, len(matrix[0]) - 1
    while top <= bottom and left <= right:
        order.extend(matrix[top][c] for c in range(left, right + 1))
        order.extend(matrix[r][right] for r in range(top + 1, bottom + 1))
        # A single row or column has no way back.
        if top < bottom and left < right:
            order.extend(matrix[bottom][c] for c in range(right - 1, left, -1))
            order.extend(matrix[r][left] for r in range(bottom, top, -1))
        top, bottom, left, right = top + 1, bottom - 1, left + 1, right - 1
    return order
