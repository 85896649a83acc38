def min_window(s: str, t: str) -> str:
    wanted = [(letter, t.count(letter)) for letter in set(t)]
    for length in range(len(t), len(s) + 1):
        for start in range(len(s) - length + 1):
            part = s[start : start + length]
            if all(part.count(letter) >= count for letter, count in wanted):
                return part
    return ""
