def largest_rectangle_area(heights: list[int]) -> int:
    if len(heights) == 1:
        return heights[0]
    middle = len(heights) // 2
    best = max(largest_rectangle_area(heights[:middle]), largest_rectangle_area(heights[middle:]))
    left, right, shortest = middle, middle, heights[middle]
    for width in range(2, len(heights) + 1):
        if left == 0 or (right + 1 < len(heights) and heights[right + 1] > heights[left - 1]):
            right += 1
            shortest = min(shortest, heights[right])
        else:
            left -= 1
            shortest = min(shortest, heights[left])
        best = max(best, shortest * width)
    return best
