"""Adds one for each gene taken from the queue, not for each ring."""

from collections import deque


def gene_mutation(start, end, bank):
    unvisited = set(bank) - {start}
    queue = deque([start])
    mutations = 0
    while queue:
        gene = queue.popleft()
        if gene == end:
            return mutations
        for i in range(len(gene)):
            for base in "ACGT":
                mutated = gene[:i] + base + gene[i + 1 :]
                if mutated in unvisited:
                    unvisited.remove(mutated)
                    queue.append(mutated)
        mutations += 1
    return -1
