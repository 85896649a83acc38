"""The search that `judge explain` plays for Chain Path."""

from reference.words import ladder_picture


def picture(start: str, end: str, word_list: list[str]) -> dict[str, object]:
    note = (
        "Each word remembers its parent, the word that first reached it. "
        "The answer follows the parents back from the end, and is then turned round."
    )
    return ladder_picture(start, end, word_list, note)
