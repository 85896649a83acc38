"""Breadth-first search that records every parent, then a walk back from the end."""

from collections import defaultdict
from string import ascii_lowercase


def chain_all_paths(start: str, end: str, word_list: list[str]) -> list[list[str]]:
    parents = find_parents(start, end, word_list)
    chains = []
    trail = []

    # Every parent leads back to the start, so no step of this walk is wasted. A walk forwards
    # would enter dead ends, and there can be billions of ways through those.
    def walk_back(word: str) -> None:
        trail.append(word)
        if word == start:
            chains.append(list(reversed(trail)))
        for parent in parents[word]:
            walk_back(parent)
        trail.pop()

    walk_back(end)
    return chains


def find_parents(start: str, end: str, word_list: list[str]) -> defaultdict[str, list[str]]:
    """For each word, all its neighbours that are one change nearer to the start."""
    parents = defaultdict(list)
    unvisited = set(word_list)
    ring = {start}
    while ring and end not in ring:
        # A whole ring is marked at once, and only when it is complete. Until then, each of its
        # words can still gain parents.
        unvisited -= ring
        next_ring = set()
        for word in ring:
            for position in range(len(word)):
                before, after = word[:position], word[position + 1 :]
                for letter in ascii_lowercase:
                    changed = before + letter + after
                    if changed in unvisited:
                        parents[changed].append(word)
                        next_ring.add(changed)
        ring = next_ring
    return parents
