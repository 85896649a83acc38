"""Breadth-first search that tries each base in each position, with the count in the queue."""

from collections import deque


class Solution:
    def minMutation(self, startGene: str, endGene: str, bank: list[str]) -> int:
        seen = {startGene}
        queue = deque([(startGene, 0)])
        while queue:
            gene, mutations = queue.popleft()
            if gene == endGene:
                return mutations
            for i in range(8):
                for base in "ACGT":
                    mutated = gene[:i] + base + gene[i + 1 :]
                    if mutated in bank and mutated not in seen:
                        seen.add(mutated)
                        queue.append((mutated, mutations + 1))
        return -1
