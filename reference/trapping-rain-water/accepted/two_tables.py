from itertools import accumulate


def trap(height: list[int]) -> int:
    from_left = list(accumulate(height, max))
    from_right = list(accumulate(reversed(height), max))[::-1]
    columns = zip(from_left, from_right, height, strict=True)
    return sum(min(left, right) - ground for left, right, ground in columns)
