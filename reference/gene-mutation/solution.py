"""Breadth-first search, one ring at a time: each ring is one more mutation."""


def gene_mutation(start: str, end: str, bank: list[str]) -> int:
    unvisited = set(bank)
    ring = {start}
    mutations = 0
    while ring:
        if end in ring:
            return mutations
        unvisited -= ring
        # With ten genes at most, looking through the bank is simpler than trying every letter.
        ring = {gene for gene in unvisited if any(one_apart(gene, known) for known in ring)}
        # The count goes up once for the whole ring, however many genes it holds.
        mutations += 1
    return -1


def one_apart(first: str, second: str) -> bool:
    return sum(letter != second[position] for position, letter in enumerate(first)) == 1
