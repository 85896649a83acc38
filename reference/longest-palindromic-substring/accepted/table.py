def longest_palindrome(s: str) -> str:
    is_palindrome = [[False] * len(s) for _ in s]
    longest = ""
    for length in range(1, len(s) + 1):
        for first in range(len(s) - length + 1):
            last = first + length - 1
            if s[first] == s[last] and (length <= 2 or is_palindrome[first + 1][last - 1]):
                is_palindrome[first][last] = True
                longest = s[first : last + 1]
    return longest
