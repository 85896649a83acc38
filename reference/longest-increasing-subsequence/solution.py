from bisect import bisect_left


def length_of_lis(nums: list[int]) -> int:
    # least_end[k] is the lowest number that ends a rising sequence of k + 1 numbers.
    least_end: list[int] = []
    for value in nums:
        length = bisect_left(least_end, value)
        if length == len(least_end):
            least_end.append(value)
        else:
            least_end[length] = value
    return len(least_end)
