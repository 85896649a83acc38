def min_distance(a, b):
  row = list(range(len(b) + 1))
  for i in range(1, len(a) + 1):
    diag = row[0]
    for j in range(1, len(b) + 1):
      up = row[j]
      if a[i-1] == b[j-1]:
        row[j] = diag
      else:
        row[j] = min(diag, up, row[j-1]) + 1
      diag = up
  return row[-1]

print(min_distance("brain", "rainy"))
print(min_distance("", "oak"))
