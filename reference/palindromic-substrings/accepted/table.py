def count_substrings(s: str) -> int:
    is_palindrome = [[False] * len(s) for _ in s]
    for first in reversed(range(len(s))):
        for last in range(first, len(s)):
            if s[first] == s[last] and (last - first < 2 or is_palindrome[first + 1][last - 1]):
                is_palindrome[first][last] = True
    return sum(map(sum, is_palindrome))
