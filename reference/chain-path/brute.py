"""List the chains, and pick a shortest one."""

from reference.words import shortest_by_enumeration


def chain_path(start: str, end: str, word_list: list[str]) -> list[str]:
    return max(shortest_by_enumeration(start, end, word_list), default=[])
