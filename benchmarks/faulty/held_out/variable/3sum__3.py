def pairs_with_sum(arr, start, goal):
  pairs = []
  lo, hi = start, len(arr) - 1
  while lo < hi:
    total = arr[lo] + arr[hi]
    if total < goal:
      lo += 1
    elif total > goal:
      hi -= 1
    else:
      pairs.append([arr[lo], arr[hi]])
      used = arr[lo]
      while lo < hi and arr[lo] == used:
        lo += 1
  return pairs


def three_sum(nums):
  ordered = sorted(nums)
  triples = []
  for i in range(len(ordered)):
    if i == 0 or ordered[i] != ordered[i - 1]:
      for pair in pairs_with_sum(nums, i + 1, -ordered[i]):
        triples.append([ordered[i]] + pair)
  return triples
