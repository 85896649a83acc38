def num_distinct(s: str, t: str) -> int:
    """ways[k] is the number of ways to spell the first k letters of t."""
    ways = [0] * (len(t) + 1)
    ways[0] = 1
    for letter in s:
        for k in range(1, len(t) + 1):
            if t[k - 1] == letter:
                ways[k] += ways[k - 1]
    return ways[-1]
