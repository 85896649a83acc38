def check_inclusion(s1: str, s2: str) -> bool:
    wanted = sorted(s1)
    starts = range(len(s2) - len(s1) + 1)
    return any(sorted(s2[start : start + len(s1)]) == wanted for start in starts)
