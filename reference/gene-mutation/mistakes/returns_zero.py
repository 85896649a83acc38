"""Returns 0 instead of -1 when there is no route."""

from collections import deque


def gene_mutation(start, end, bank):
    unvisited = set(bank) - {start}
    queue = deque([(start, 0)])
    while queue:
        gene, mutations = queue.popleft()
        if gene == end:
            return mutations
        for i in range(len(gene)):
            for base in "ACGT":
                mutated = gene[:i] + base + gene[i + 1 :]
                if mutated in unvisited:
                    unvisited.remove(mutated)
                    queue.append((mutated, mutations + 1))
    return 0
