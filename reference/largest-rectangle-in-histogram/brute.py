from itertools import accumulate


def largest_rectangle_area(heights: list[int]) -> int:
    return max(
        width * shortest
        for left in range(len(heights))
        for width, shortest in enumerate(accumulate(heights[left:], min), 1)
    )
