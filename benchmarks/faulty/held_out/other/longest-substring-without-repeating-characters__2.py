def length_of_longest_substring(s):
  chars = set()
  l = res = 0
  for r in range(len(s)):
    if s[r] in chars:
      chars.remove(s[l])
      l += 1
    chars.add(s[r])
    res = max(res, r - l + 1)
  return res

print(length_of_longest_substring("abcabcbb"))  # 3
