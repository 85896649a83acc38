def merge(intervals):
  intervals = sorted(intervals)
  n = len(intervals)
  ans = []
  i = 0
  while i < n:
    s, e = intervals[i]
    j = i + 1
    # swallow everything that touches this block
    while j < n and intervals[j][0] <= intervals[i][1]:
      e = max(e, intervals[j][1])
      j += 1
    ans.append([s, e])
    i = j
  return ans
