def word_break(s: str, word_dict: list[str]) -> bool:
    words = set(word_dict)
    can_cut = [True] + [False] * len(s)
    for end in range(1, len(s) + 1):
        can_cut[end] = any(can_cut[start] and s[start:end] in words for start in range(end))
    return can_cut[len(s)]
