from collections import Counter

def partition_labels(s):
    remaining = Counter(s)
    open_letters = set()
    out = []
    size = 0
    for ch in s:
        size += 1
        open_letters.add(ch)
        remaining[ch] -= 1
        if remaining[ch] == 0:
            open_letters.remove(ch)
            if not open_letters:
                out.append(size)
            size = 0
    return out
