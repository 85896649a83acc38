from bisect import bisect_left


def two_sum(numbers, target):
    n = len(numbers)
    for i, x in enumerate(numbers):
        j = bisect_left(numbers, target - x, i)
        if j < n and numbers[j] == target - x:
            return [i + 1, j + 1]
