"""The search that `judge explain` plays for Chain Transform."""

from reference.words import ladder_picture


def picture(start: str, end: str, word_list: list[str]) -> dict[str, object]:
    note = "A line joins words that differ in one letter. The answer counts words, not changes."
    return ladder_picture(start, end, word_list, note)
