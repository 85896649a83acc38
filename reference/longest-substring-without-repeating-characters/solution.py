def length_of_longest_substring(s: str) -> int:
    last_at: dict[str, int] = {}
    start = longest = 0
    for end, character in enumerate(s):
        if character in last_at:
            start = max(start, last_at[character] + 1)
        last_at[character] = end
        longest = max(longest, end - start + 1)
    return longest
