def find_median_sorted_arrays(nums1: list[int], nums2: list[int]) -> float:
    def smallest(k: int, first: int, second: int) -> int:
        if first == len(nums1):
            return nums2[second + k - 1]
        if second == len(nums2):
            return nums1[first + k - 1]
        if k == 1:
            return min(nums1[first], nums2[second])
        step = min(k // 2, len(nums1) - first, len(nums2) - second)
        if nums1[first + step - 1] < nums2[second + step - 1]:
            return smallest(k - step, first + step, second)
        return smallest(k - step, first, second + step)

    total = len(nums1) + len(nums2)
    return (smallest((total + 1) // 2, 0, 0) + smallest(total // 2 + 1, 0, 0)) / 2
