"""Breadth-first search that keeps the whole chain with each word in the queue."""

from string import ascii_lowercase


def word_ladder(start: str, end: str, word_list: list[str]) -> int:
    unvisited = set(word_list) - {start}
    chains = [[start]]
    while chains:
        chain = chains.pop(0)
        word = chain[-1]
        if word == end:
            return len(chain)
        for i in range(len(word)):
            for letter in ascii_lowercase:
                changed = f"{word[:i]}{letter}{word[i + 1 :]}"
                if changed in unvisited:
                    unvisited.remove(changed)
                    chains.append([*chain, changed])
    return 0
