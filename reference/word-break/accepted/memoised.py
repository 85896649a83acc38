from functools import cache


def word_break(s: str, word_dict: list[str]) -> bool:
    @cache
    def can_cut_from(start: int) -> bool:
        return start == len(s) or any(
            s[start : start + len(word)] == word and can_cut_from(start + len(word))
            for word in word_dict
        )

    return can_cut_from(0)
