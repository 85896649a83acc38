"""Tries every route and keeps the shortest, which a bank of ten genes allows."""


def gene_mutation(start: str, end: str, bank: list[str]) -> int:
    used = [False] * len(bank)
    lengths = []

    def follow(gene: str, mutations: int) -> None:
        if gene == end:
            lengths.append(mutations)
            return
        for i, other in enumerate(bank):
            if not used[i] and sum(a != b for a, b in zip(gene, other, strict=True)) == 1:
                used[i] = True
                follow(other, mutations + 1)
                used[i] = False

    follow(start, 0)
    return min(lengths, default=-1)
