"""Never records which genes it has visited."""

from collections import deque


def gene_mutation(start, end, bank):
    queue = deque([(start, 0)])
    while queue:
        gene, mutations = queue.popleft()
        if gene == end:
            return mutations
        for i in range(len(gene)):
            for base in "ACGT":
                mutated = gene[:i] + base + gene[i + 1 :]
                if mutated != gene and mutated in bank:
                    queue.append((mutated, mutations + 1))
    return -1
