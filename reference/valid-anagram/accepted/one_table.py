def is_anagram(s: str, t: str) -> bool:
    if len(s) != len(t):
        return False
    surplus = [0] * 26
    for given, wanted in zip(s, t, strict=True):
        surplus[ord(given) - ord("a")] += 1
        surplus[ord(wanted) - ord("a")] -= 1
    return not any(surplus)
