def max_area(height: list[int]) -> int:
    best, leftmost, rightmost = 0, len(height), -1
    for at in sorted(range(len(height)), key=lambda at: -height[at]):
        leftmost, rightmost = min(leftmost, at), max(rightmost, at)
        best = max(best, height[at] * max(at - leftmost, rightmost - at))
    return best
