"""The search that `judge explain` plays for All Shortest Chains."""

from typing import Any

from reference.words import ladder_picture


def conclusion(found: Any) -> str:
    if found.cost is None:
        return "There is no chain, so the answer is []."
    chains = "chain" if found.path_count == 1 else "chains"
    return f"Each such path counts, so the answer is a list of {found.path_count} {chains}."


def picture(start: str, end: str, word_list: list[str]) -> dict[str, object]:
    note = (
        "A word keeps every parent in the ring before it. "
        "Each way back from the end, through parents, is one chain of the answer."
    )
    return ladder_picture(start, end, word_list, note) | {
        "all_paths": True,
        "conclusion": conclusion,
    }
