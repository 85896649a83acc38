def word_break(s: str, word_dict: list[str]) -> bool:
    return not s or any(
        word_break(s.removeprefix(word), word_dict) for word in word_dict if s.startswith(word)
    )
