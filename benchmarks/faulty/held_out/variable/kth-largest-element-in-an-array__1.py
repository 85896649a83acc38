import random


def find_kth_largest(nums: list[int], k: int) -> int:
    pivot = random.choice(nums)
    bigger = [x for x in nums if x > pivot]
    same = [x for x in nums if x == pivot]
    smaller = [x for x in nums if x < pivot]

    if k <= len(bigger):
        return find_kth_largest(bigger, k)
    if k <= len(bigger) + len(same):
        return pivot
    return find_kth_largest(smaller, k - len(smaller) - len(same))
