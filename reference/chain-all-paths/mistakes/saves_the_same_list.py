"""Saves the list that it backtracks in, not a copy of it."""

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
        ring = next_ring

    chains, chain = [], []

    def walk_back(word):
        chain.insert(0, word)
        if word == start:
            chains.append(chain)
        for parent in parents[word]:
            walk_back(parent)
        chain.pop(0)

    walk_back(end)
    return chains
