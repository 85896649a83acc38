def longest_palindrome(s: str) -> str:
    runs = (s[start:end] for start in range(len(s)) for end in range(start + 1, len(s) + 1))
    mirrored = (run for run in runs if all(run[i] == run[~i] for i in range(len(run) // 2)))
    return max(mirrored, key=len)
