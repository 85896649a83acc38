"""The search that `judge explain` plays for Chain Path."""

from typing import Any

from reference.words import ladder_picture


def conclusion(found: Any) -> str:
    if found.cost is None:
        return "There is no chain, so the answer is []."
    return f"So the answer is a list of {found.cost + 1} words: this path, or one as short."


def picture(start: str, end: str, word_list: list[str]) -> dict[str, object]:
    note = (
        "Each word remembers its parent, the word that first reached it. "
        "The answer follows the parents back from the end, and is then turned round."
    )
    return ladder_picture(start, end, word_list, note) | {"conclusion": conclusion}
