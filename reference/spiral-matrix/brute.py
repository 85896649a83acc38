def spiral_order(matrix: list[list[int]]) -> list[int]:
    if not matrix:
        return []
    turned = [list(column) for column in zip(*matrix[1:], strict=True)][::-1]
    return matrix[0] + spiral_order(turned)
