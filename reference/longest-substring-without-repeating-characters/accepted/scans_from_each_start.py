def length_of_longest_substring(s: str) -> int:
    longest = 0
    for start in range(len(s)):
        # The size of the alphabet bounds this scan.
        seen: set[str] = set()
        for end in range(start, len(s)):
            if s[end] in seen:
                break
            seen.add(s[end])
        longest = max(longest, len(seen))
    return longest
