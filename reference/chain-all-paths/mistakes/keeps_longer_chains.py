"""Marks a word only when its turn comes, so it gains parents from its own ring."""

from collections import defaultdict
from string import ascii_lowercase


def chain_all_paths(start, end, word_list):
    unvisited = set(word_list)
    parents = defaultdict(list)
    ring = {start}
    while ring:
        next_ring = set()
        for word in ring:
            unvisited.discard(word)
            for i in range(len(word)):
                for letter in ascii_lowercase:
                    changed = word[:i] + letter + word[i + 1 :]
                    if changed in unvisited:
                        parents[changed].append(word)
                        next_ring.add(changed)
        ring = next_ring - ring

    def chains_to(word):
        if word == start:
            return [[start]]
        return [[*chain, word] for parent in parents[word] for chain in chains_to(parent)]

    return chains_to(end)
