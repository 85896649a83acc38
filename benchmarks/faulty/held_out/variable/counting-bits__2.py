def count_bits(n):
  res = []
  for i in range(n + 1):
    x = n
    c = 0
    while x:
      x &= x - 1
      c += 1
    res.append(c)
  return res
