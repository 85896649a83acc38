"""Counts the positions that differ, and never looks for a route."""


def gene_mutation(start, end, bank):
    if end not in bank:
        return -1
    return sum(a != b for a, b in zip(start, end, strict=True))
