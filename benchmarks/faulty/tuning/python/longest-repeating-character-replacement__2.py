def character_replacement(s, k):
    freq = [0] * 26
    i = 0
    top = 0
    for j, c in enumerate(s):
        idx = ord(c) - 65
        freq[idx] += 1
        if freq[idx] > top:
            top == freq[idx]
        # the window never shrinks, it only slides
        if j - i + 1 > top + k:
            freq[ord(s[i]) - 65] -= 1
            i += 1
    return len(s) - i
