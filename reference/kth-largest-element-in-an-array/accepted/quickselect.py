from random import choice


def find_kth_largest(nums: list[int], k: int) -> int:
    pivot = choice(nums)
    larger = [value for value in nums if value > pivot]
    if k <= len(larger):
        return find_kth_largest(larger, k)
    smaller = [value for value in nums if value < pivot]
    passed = len(nums) - len(smaller)
    return pivot if k <= passed else find_kth_largest(smaller, k - passed)
