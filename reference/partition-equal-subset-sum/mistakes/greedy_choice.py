def can_partition(nums):
    first = second = 0
    for value in sorted(nums, reverse=True):
        if first <= second:
            first += value
        else:
            second += value
    return first == second
