from collections import defaultdict


def character_replacement(s: str, k: int) -> int:
    counts: defaultdict[str, int] = defaultdict(int)
    start = longest = 0
    for end, letter in enumerate(s):
        counts[letter] += 1
        while end - start + 1 - max(counts.values()) > k:
            counts[s[start]] -= 1
            start += 1
        longest = max(longest, end - start + 1)
    return longest
