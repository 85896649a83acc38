def count_substrings(s: str) -> int:
    n = len(s)
    pal = [[False] * n] * n
    total = 0
    for start in range(n - 1, -1, -1):
        for end in range(start, n):
            if s[start] == s[end] and (end - start < 2 or pal[start + 1][end - 1]):
                pal[start][end] = True
                total += 1
    return total
