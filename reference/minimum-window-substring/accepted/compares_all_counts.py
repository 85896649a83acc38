from collections import Counter


def min_window(s: str, t: str) -> str:
    wanted = Counter(t)
    window: Counter[str] = Counter()
    start, best_start, best_length = 0, 0, len(s) + 1
    for end, letter in enumerate(s):
        window[letter] += 1
        while all(window[each] >= count for each, count in wanted.items()):
            if end - start + 1 < best_length:
                best_start, best_length = start, end - start + 1
            window[s[start]] -= 1
            start += 1
    return s[best_start : best_start + best_length] if best_length <= len(s) else ""
