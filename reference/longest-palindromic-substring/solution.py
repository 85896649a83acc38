def longest_palindrome(s: str) -> str:
    longest = ""
    for centre in range(len(s)):
        for left, right in ((centre, centre), (centre, centre + 1)):
            while left >= 0 and right < len(s) and s[left] == s[right]:
                left, right = left - 1, right + 1
            longest = max(longest, s[left + 1 : right], key=len)
    return longest
