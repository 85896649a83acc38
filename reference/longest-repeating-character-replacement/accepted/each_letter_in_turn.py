def character_replacement(s: str, k: int) -> int:
    longest = 0
    for kept in set(s):
        start = others = 0
        for end, letter in enumerate(s):
            others += letter != kept
            while others > k:
                others -= s[start] != kept
                start += 1
            longest = max(longest, end - start + 1)
    return longest
