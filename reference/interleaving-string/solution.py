def is_interleave(s1: str, s2: str, s3: str) -> bool:
    if len(s1) + len(s2) != len(s3):
        return False
    # Each pair says how many letters have been taken from s1 and from s2.
    reached = {(0, 0)}
    for letter in s3:
        from_first = {(i + 1, j) for i, j in reached if i < len(s1) and s1[i] == letter}
        from_second = {(i, j + 1) for i, j in reached if j < len(s2) and s2[j] == letter}
        reached = from_first | from_second
    return bool(reached)
