def sliding_puzzle(b):
    f, seen, d = {''.join(map(str, b[0] + b[1]))}, set(), 0
    while f:
        if '123450' in f: return d
        seen |= f
        f = {s.translate({48: s[int(j)], ord(s[int(j)]): 48}) for s in f
             for j in '13 024 15 04 135 24'.split()[s.find('0')]} - seen
        d += 1
    return -1
