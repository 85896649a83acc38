"""List the routes through the bank, and measure a shortest one."""

from reference.words import shortest_by_enumeration


def gene_mutation(start: str, end: str, bank: list[str]) -> int:
    routes = shortest_by_enumeration(start, end, bank)
    return len(routes[0]) - 1 if routes else -1
