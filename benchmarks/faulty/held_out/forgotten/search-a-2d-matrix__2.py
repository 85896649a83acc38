import bisect

def search_matrix(matrix, target):
  ends = [row[-1] for row in matrix]
  r = bisect.bisect_left(ends, target)
  c = bisect.bisect_left(matrix[r], target)
  return matrix[r][c] == target
