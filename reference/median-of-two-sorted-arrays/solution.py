from math import inf


def find_median_sorted_arrays(nums1: list[int], nums2: list[int]) -> float:
    short, long = sorted((nums1, nums2), key=len)
    half, is_odd = divmod(len(short) + len(long), 2)
    # Find how many of the `half` smallest numbers come from the shorter list.
    low, high = 0, len(short)
    while low < high:
        taken = (low + high) // 2
        if short[taken] < long[half - taken - 1]:
            low = taken + 1
        else:
            high = taken
    cuts = (short, low), (long, half - low)
    lower = max(nums[cut - 1] if cut > 0 else -inf for nums, cut in cuts)
    upper = min(nums[cut] if cut < len(nums) else inf for nums, cut in cuts)
    return upper if is_odd else (lower + upper) / 2
