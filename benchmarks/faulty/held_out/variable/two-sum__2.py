def two_sum(nums: list[int], target: int) -> list[int]:
  order = sorted(range(len(nums)), key=lambda i: nums[i])
  lo, hi = 0, len(nums) - 1
  while lo < hi:
    a, b = order[lo], order[hi]
    total = nums[a] + nums[b]
    if total == target:
      return [lo, hi]
    if total < target:
      lo += 1
    else:
      hi -= 1


print(two_sum([2, 7, 11, 15], 9))
