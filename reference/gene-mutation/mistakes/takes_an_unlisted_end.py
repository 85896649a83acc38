"""Mutates into the end gene without checking that it is in the bank."""

from collections import deque


def gene_mutation(start, end, bank):
    unvisited = set(bank) - {start}
    queue = deque([(start, 0)])
    while queue:
        gene, mutations = queue.popleft()
        for i in range(len(gene)):
            for base in "ACGT":
                mutated = gene[:i] + base + gene[i + 1 :]
                if mutated == end:
                    return mutations + 1
                if mutated in unvisited:
                    unvisited.remove(mutated)
                    queue.append((mutated, mutations + 1))
    return -1
