def kth(a, b, k):
    """k-th smallest of both lists, counted from 1"""
    if not a:
        return b[k - 1]
    if not b:
        return a[k - 1]
    if k == 1:
        return min(a[0], b[0])
    i = min(len(a), k // 2)
    j = min(len(b), k // 2)
    if a[i - 1] < b[j - 1]:
        return kth(a[i:], b, k - i)
    return kth(a, b[j:], k - i)


def find_median_sorted_arrays(nums1: list[int], nums2: list[int]) -> float:
    total = len(nums1) + len(nums2)
    lower = kth(nums1, nums2, (total + 1) // 2)
    upper = kth(nums1, nums2, total // 2 + 1)
    return (lower + upper) / 2
