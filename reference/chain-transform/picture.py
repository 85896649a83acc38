"""The search that `judge explain` plays for Chain Transform."""

from typing import Any

from reference.words import ladder_picture


def conclusion(found: Any) -> str:
    if found.cost is None:
        return "There is no chain, so the answer is 0."
    return f"The problem counts words, with both ends, so the answer is {found.cost + 1}."


def picture(start: str, end: str, word_list: list[str]) -> dict[str, object]:
    note = "A line joins words that differ in one letter. The answer counts words, not changes."
    return ladder_picture(start, end, word_list, note) | {"conclusion": conclusion}
