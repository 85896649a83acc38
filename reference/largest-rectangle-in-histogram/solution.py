def largest_rectangle_area(heights: list[int]) -> int:
    largest = 0
    rising: list[tuple[int, int]] = []
    # The extra bar ends every rectangle that is still growing.
    for position, height in enumerate([*heights, 0]):
        start = position
        while rising and rising[-1][1] > height:
            start, taller = rising.pop()
            largest = max(largest, taller * (position - start))
        rising.append((start, height))
    return largest
