"""Breadth-first search that tries every letter in every position."""

from collections import deque
from string import ascii_lowercase


def word_ladder(start: str, end: str, word_list: list[str]) -> int:
    # One set answers two questions at once: is the word listed, and is it still new?
    unvisited = set(word_list)
    queue = deque([(start, 1)])
    while queue:
        word, chain_length = queue.popleft()
        # Words leave the queue nearest first, so the first chain to arrive is a shortest one.
        if word == end:
            return chain_length
        for position in range(len(word)):
            before, after = word[:position], word[position + 1 :]
            for letter in ascii_lowercase:
                changed = before + letter + after
                if changed in unvisited:
                    unvisited.remove(changed)
                    queue.append((changed, chain_length + 1))
    return 0
