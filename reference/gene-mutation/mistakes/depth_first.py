"""Depth-first search that returns the first route it finds."""


def gene_mutation(start, end, bank):
    unvisited = set(bank) - {start}

    def follow(gene, mutations):
        if gene == end:
            return mutations
        for i in range(len(gene)):
            for base in "ACGT":
                mutated = gene[:i] + base + gene[i + 1 :]
                if mutated in unvisited:
                    unvisited.remove(mutated)
                    if (found := follow(mutated, mutations + 1)) != -1:
                        return found
        return -1

    return follow(start, 0)
