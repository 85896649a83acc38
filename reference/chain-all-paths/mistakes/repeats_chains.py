"""Puts a word in its ring once for each parent, so it becomes a parent many times over."""

from collections import defaultdict
from string import ascii_lowercase


def chain_all_paths(start, end, word_list):
    unvisited = set(word_list)
    parents = defaultdict(list)
    ring = [start]
    while ring and end not in ring:
        unvisited -= set(ring)
        next_ring = []
        for word in ring:
            for i in range(len(word)):
                for letter in ascii_lowercase:
                    changed = word[:i] + letter + word[i + 1 :]
                    if changed in unvisited:
                        parents[changed].append(word)
                        next_ring.append(changed)
        ring = next_ring

    def chains_to(word):
        if word == start:
            return [[start]]
        return [[*chain, word] for parent in parents[word] for chain in chains_to(parent)]

    return chains_to(end)
