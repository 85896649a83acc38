def spiral_order(matrix):
  rows, cols = len(matrix), len(matrix[0])
  visited = set()
  order = []
  r = c = 0
  dr, dc = 0, 1
  for _ in range(rows * cols):
    order.append(matrix[r][c])
    visited.add((r, c))
    nr, nc = r + dr, c + dc
    if not (0 <= nr < rows and 0 <= nc < cols) or (nr, nc) in visited:
      dr, dc = -dc, dr
    r += dr
    c += dc
  return order
