"""Stops at the first word that reaches the end, with the rest of its ring untried."""

from collections import defaultdict
from string import ascii_lowercase


def chain_all_paths(start, end, word_list):
    unvisited = set(word_list)
    parents = defaultdict(list)
    ring = {start}
    while ring and end not in ring:
        unvisited -= ring
        next_ring = set()
        for word in ring:
            for i in range(len(word)):
                for letter in ascii_lowercase:
                    changed = word[:i] + letter + word[i + 1 :]
                    if changed in unvisited:
                        parents[changed].append(word)
                        next_ring.add(changed)
            if end in next_ring:
                break
        ring = next_ring

    def chains_to(word):
        if word == start:
            return [[start]]
        return [[*chain, word] for parent in parents[word] for chain in chains_to(parent)]

    return chains_to(end)
