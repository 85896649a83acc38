def num_distinct(s: str, t: str) -> int:
    # ways[j] counts the ways to spell t[:j] with the part of s read so far.
    ways = [1] + [0] * len(t)
    for letter in s:
        # Backwards, so that this letter fills only one place in any way.
        for j in reversed(range(len(t))):
            if t[j] == letter:
                ways[j + 1] += ways[j]
    return ways[-1]
