from collections import Counter


def min_window(s: str, t: str) -> str:
    needed = Counter(t)  # Below zero for a letter that the window has to spare.
    missing = len(t)
    best: range | None = None
    start = 0
    for end, letter in enumerate(s):
        if needed[letter] > 0:
            missing -= 1
        needed[letter] -= 1
        while missing == 0:
            window = range(start, end + 1)
            if best is None or len(window) < len(best):
                best = window
            needed[s[start]] += 1
            if needed[s[start]] > 0:
                missing += 1
            start += 1
    return s[best.start : best.stop] if best else ""
