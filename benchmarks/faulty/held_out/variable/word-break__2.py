class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        words = set(wordDict)
        cache = {}

        def can_split(start):
            if start == len(s):
                return True
            if start in cache:
                return cache[start]
            for end in range(start + 1, len(s) + 1):
                if s[start:end] in words and can_split(start + 1):
                    cache[start] = True
                    return True
            cache[start] = False
            return False

        return can_split(0)
