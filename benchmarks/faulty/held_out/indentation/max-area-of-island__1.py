def max_area_of_island(grid):
  land = {(y, x) for y, row in enumerate(grid) for x, v in enumerate(row) if v}
  best = 0
  while land:
    stack = [land.pop()]
    area = 0
    while stack:
      y, x = stack.pop()
      area += 1
      for p in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
        if p in land:
          land.remove(p)
          stack.append(p)
  best = max(best, area)
  return best
