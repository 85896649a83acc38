def neighbours(state):
  for i, d in enumerate(state):
    for delta in (-1, 1):
      wheels = list(state)
      wheels[i] = d + delta % 10
      yield tuple(wheels)

def open_lock(dead, target):
  goal = tuple(map(int, target))
  closed = {tuple(map(int, code)) for code in dead}
  layer = {(0, 0, 0, 0)} - closed
  count = 0
  while layer:
    if goal in layer:
      return count
    closed |= layer
    layer = {n for s in layer for n in neighbours(s)} - closed
    count += 1
  return -1
