def is_match(s: str, p: str) -> bool:
    matches = [[False] * (len(p) + 1) for _ in range(len(s) + 1)]
    matches[0][0] = True
    for i in range(len(s) + 1):
        for j, item in enumerate(p, 1):
            if item == "*":
                repeats = i > 0 and p[j - 2] in (s[i - 1], ".") and matches[i - 1][j]
                matches[i][j] = matches[i][j - 2] or repeats
            else:
                matches[i][j] = i > 0 and item in (s[i - 1], ".") and matches[i - 1][j - 1]
    return matches[-1][-1]
