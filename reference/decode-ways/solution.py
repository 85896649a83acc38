from itertools import pairwise


def num_decodings(s: str) -> int:
    ways_before, ways = 1, int(s[0] != "0")
    for first, second in pairwise(s):
        alone = ways if second != "0" else 0
        paired = ways_before if 10 <= int(first + second) <= 26 else 0
        ways_before, ways = ways, alone + paired
    return ways
