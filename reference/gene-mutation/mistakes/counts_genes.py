"""Counts the genes on the route instead of the mutations between them."""

from collections import deque


def gene_mutation(start, end, bank):
    unvisited = set(bank) - {start}
    queue = deque([(start, 1)])
    while queue:
        gene, length = queue.popleft()
        if gene == end:
            return length
        for i in range(len(gene)):
            for base in "ACGT":
                mutated = gene[:i] + base + gene[i + 1 :]
                if mutated in unvisited:
                    unvisited.remove(mutated)
                    queue.append((mutated, length + 1))
    return -1
