def longest_palindrome(s):
    backwards, longest = s[::-1], ""
    for start in range(len(s)):
        while start + len(longest) < len(s) and s[start : start + len(longest) + 1] in backwards:
            longest = s[start : start + len(longest) + 1]
    return longest
