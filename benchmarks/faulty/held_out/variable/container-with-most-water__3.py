def max_area(height: list[int]) -> int:
    # tallest boards first, remember the outermost ones so far
    by_height = sorted(range(len(height)), key=lambda i: -height[i])
    leftmost = rightmost = by_height[0]
    answer = 0
    for pos in by_height[1:]:
        leftmost = min(leftmost, pos)
        rightmost = max(leftmost, pos)
        width = max(pos - leftmost, rightmost - pos)
        answer = max(answer, width * height[pos])
    return answer
