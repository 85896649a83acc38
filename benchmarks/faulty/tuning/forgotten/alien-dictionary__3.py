def alien_order(words):
  rules = set()
  for p, q in zip(words, words[1:]):
    diffs = [(a, b) for a, b in zip(p, q) if a != b]
    if diffs:
      rules.add(diffs[0])
  left = set(''.join(words))
  res = []
  while left:
    free = left - {b for a, b in rules if a in left}
    if not free:
      return ''
    res.extend(sorted(free))
    left -= free
  return ''.join(res)

print(alien_order(["so", "sun", "on", "no", "nu"]))
