from functools import lru_cache


class Solution:
    def numDecodings(self, s: str) -> int:
        @lru_cache(maxsize=None)
        def go(pos):
            if pos == len(s):
                return 1
            if s[pos] == '0':
                return 0
            count = go(pos + 1)
            if int(s[pos:pos + 2]) <= 26:
                count += go(pos + 2)
            return count

        return go(0)
