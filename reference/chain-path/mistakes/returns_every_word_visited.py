"""Keeps one list for the whole search, and adds each word that it visits."""

from collections import deque
from string import ascii_lowercase


def chain_path(start, end, word_list):
    unvisited = set(word_list) - {start}
    chain = []
    queue = deque([start])
    while queue:
        word = queue.popleft()
        chain.append(word)
        if word == end:
            return chain
        for i in range(len(word)):
            for letter in ascii_lowercase:
                changed = word[:i] + letter + word[i + 1 :]
                if changed in unvisited:
                    unvisited.remove(changed)
                    queue.append(changed)
    return []
