"""Grows the smaller side by a ring until the two meet, then lists the chains from the start."""

from collections import defaultdict
from string import ascii_lowercase


def chain_all_paths(start: str, end: str, word_list: list[str]) -> list[list[str]]:
    if end not in word_list:
        return []
    unvisited = set(word_list) - {start, end}
    children: defaultdict[str, list[str]] = defaultdict(list)
    near, far, forwards, met = {start}, {end}, True, False
    while near and not met:
        ring = set()
        for word in near:
            for i in range(len(word)):
                for letter in ascii_lowercase:
                    changed = word[:i] + letter + word[i + 1 :]
                    if changed in far or changed in unvisited:
                        met = met or changed in far
                        ring.add(changed)
                        parent, child = (word, changed) if forwards else (changed, word)
                        children[parent].append(child)
        unvisited -= ring
        near = ring
        if len(near) > len(far):
            near, far, forwards = far, near, not forwards

    onwards = {end: [[end]]}

    def chains_from(word: str) -> list[list[str]]:
        if word not in onwards:
            rests = [rest for child in children[word] for rest in chains_from(child)]
            onwards[word] = [[word, *rest] for rest in rests]
        return onwards[word]

    return chains_from(start)
