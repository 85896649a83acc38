from itertools import accumulate


def max_sliding_window(nums: list[int], k: int) -> list[int]:
    # A window is the end of one block of k and the start of the next.
    from_start: list[int] = []
    to_end: list[int] = []
    for start in range(0, len(nums), k):
        block = nums[start : start + k]
        from_start += accumulate(block, max)
        to_end += reversed(list(accumulate(reversed(block), max)))
    return list(map(max, to_end, from_start[k - 1 :]))
