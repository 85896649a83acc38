def max_coins(nums: list[int]) -> int:
    row = [1, *nums, 1]
    # best[left][right] is the most to earn strictly between two balloons that both stay.
    best = [[0] * len(row) for _ in row]
    for width in range(2, len(row)):
        for left in range(len(row) - width):
            right = left + width
            ends = row[left] * row[right]
            best[left][right] = max(
                best[left][last] + ends * row[last] + best[last][right]
                for last in range(left + 1, right)
            )
    return best[0][-1]
