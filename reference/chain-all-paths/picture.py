"""The search that `judge explain` plays for All Shortest Chains."""

from reference.words import ladder_picture


def picture(start: str, end: str, word_list: list[str]) -> dict[str, object]:
    note = (
        "A word keeps every parent in the ring before it. "
        "Each way back from the end, through parents, is one chain of the answer."
    )
    return ladder_picture(start, end, word_list, note) | {"all_paths": True}
