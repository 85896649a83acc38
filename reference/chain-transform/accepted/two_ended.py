"""Breadth-first search from both ends, growing the smaller side by a whole ring."""

from string import ascii_lowercase


def word_ladder(start: str, end: str, word_list: list[str]) -> int:
    if end not in word_list:
        return 0
    unvisited = set(word_list) - {start, end}
    near, far = {start}, {end}
    length = 2
    while near:
        ring = set()
        for word in near:
            for i in range(len(word)):
                for letter in ascii_lowercase:
                    changed = word[:i] + letter + word[i + 1 :]
                    if changed in far:
                        return length
                    if changed in unvisited:
                        unvisited.remove(changed)
                        ring.add(changed)
        near, far = sorted([ring, far], key=len)
        length += 1
    return 0
