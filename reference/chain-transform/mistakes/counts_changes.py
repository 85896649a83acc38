"""Counts the changes in the chain instead of its words."""

from collections import deque
from string import ascii_lowercase


def word_ladder(start, end, word_list):
    unvisited = set(word_list)
    queue = deque([(start, 0)])
    while queue:
        word, changes = queue.popleft()
        if word == end:
            return changes
        for i in range(len(word)):
            for letter in ascii_lowercase:
                changed = word[:i] + letter + word[i + 1 :]
                if changed in unvisited:
                    unvisited.remove(changed)
                    queue.append((changed, changes + 1))
    return 0
