class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        last_seen = {}
        start = 0
        longest = 0
        for end, ch in enumerate(s):
            if ch in last_seen:
                start = last_seen[ch] + 1
            last_seen[ch] = end
            longest = max(longest, end - start + 1)
        return longest
