def word_break(s: str, word_dict: list[str]) -> bool:
    reached = [0]
    for end in range(1, len(s) + 1):
        if any(s[start:end] in word_dict for start in reached):
            reached.append(end)
    return reached[-1] == len(s)
