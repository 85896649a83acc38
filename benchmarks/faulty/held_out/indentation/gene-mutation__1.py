from collections import deque


def one_apart(a, b):
    return sum(p != q for p, q in zip(a, b)) == 1


def gene_mutation(start, end, bank):
    queue = deque([start])
    visited = {start}
    mutations = 0
    while queue:
        for _ in range(len(queue)):
            gene = queue.popleft()
            if gene == end:
                return mutations
            for other in bank:
                if other not in visited and one_apart(gene, other):
                    visited.add(other)
                    queue.append(other)
            mutations += 1
    return -1


print(gene_mutation("GATTACAG", "CATTACAT", ["GATTACCG", "CATTACAT", "GATTACAT"]))
