"""List the chains, and keep the shortest."""

from reference.words import shortest_by_enumeration


def chain_all_paths(start: str, end: str, word_list: list[str]) -> list[list[str]]:
    return shortest_by_enumeration(start, end, word_list)
