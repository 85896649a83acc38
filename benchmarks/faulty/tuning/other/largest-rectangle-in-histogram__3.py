def largest_rectangle_area(heights: list[int]) -> int:
    bars = [0] + heights + [0]
    rising = [0]
    best = 0
    for i in range(1, len(bars)):
        while bars[i] < bars[rising[-1]]:
            top = rising.pop()
            width = i - top
            best = max(best, bars[top] * width)
        rising.append(i)
    return best


print(largest_rectangle_area([2, 1, 5, 6, 2, 3]))
print(largest_rectangle_area([2, 4]))
