from collections import Counter


def character_replacement(s: str, k: int) -> int:
    counts: Counter[str] = Counter()
    start = highest = 0
    for end, letter in enumerate(s):
        counts[letter] += 1
        highest = max(highest, counts[letter])
        if end - start + 1 > highest + k:
            counts[s[start]] -= 1
            start += 1
    return len(s) - start
