from functools import cache


def num_decodings(s: str) -> int:
    @cache
    def ways_from(start: int) -> int:
        if start == len(s):
            return 1
        if s[start] == "0":
            return 0
        has_pair = start + 1 < len(s) and int(s[start : start + 2]) <= 26
        return ways_from(start + 1) + (ways_from(start + 2) if has_pair else 0)

    return ways_from(0)
