def min_window(s, t):
    owed = [0] * 128
    for c in t:
        owed[ord(c)] += 1
    missing = len(t)
    best = None
    i = 0
    for j in range(len(s)):
        code = ord(s[j])
        if owed[code] > 0:
            missing -= 1
            owed[code] -= 1
        while missing == 0:
            if best is None or j - i < best[1] - best[0]:
                best = (i, j)
            code = ord(s[i])
            owed[code] += 1
            if owed[code] > 0:
                missing += 1
            i += 1
    return s[best[0]:best[1] + 1] if best else ""


print(min_window("ADOBECODEBANC", "ABC"))
