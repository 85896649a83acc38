def rotate(matrix):
    left, right = 0, len(matrix) - 1
    while left < right:
        top, bottom = left, right
        for k in range(right - left):
            saved = matrix[top][left + k]
            matrix[top][left + k] = matrix[bottom - k][left]
            matrix[bottom - k][left] = matrix[bottom][right - k]
            matrix[bottom][right - k] = matrix[top + k][right]
            matrix[top + k][right] = matrix[top][left + k]
        left += 1
        right -= 1
