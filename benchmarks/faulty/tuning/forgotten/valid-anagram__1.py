class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        letters = {}
        for ch in s:
            letters[ch] = letters.get(ch, 0) + 1
        for ch in t:
            if ch not in letters or letters[ch] == 0:
                return False
            letters[ch] -= 1
        return True
