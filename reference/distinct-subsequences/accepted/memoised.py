from functools import cache


def num_distinct(s: str, t: str) -> int:
    @cache
    def ways(i: int, j: int) -> int:
        if j == len(t):
            return 1
        if i == len(s):
            return 0
        total = ways(i + 1, j)
        if s[i] == t[j]:
            total += ways(i + 1, j + 1)
        return total

    return ways(0, 0)
