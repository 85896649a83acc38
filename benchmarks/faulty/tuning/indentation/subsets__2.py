def subsets(nums):
  n = len(nums)
  everything = []
  for mask in range(1 << n):
    chosen = []
    for bit in range(n):
      if mask >> bit & 1:
        chosen.append(nums[bit])
      everything.append(chosen)
  return everything
