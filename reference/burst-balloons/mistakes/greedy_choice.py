def max_coins(nums):
    row, total = [1, *nums, 1], 0
    while len(row) > 2:
        at = min(range(1, len(row) - 1), key=row.__getitem__)
        total += row[at - 1] * row[at] * row[at + 1]
        del row[at]
    return total
