"""Stops following parents before it has added the start."""

from collections import deque
from string import ascii_lowercase


def chain_path(start, end, word_list):
    unvisited = set(word_list) - {start}
    parent = {}
    queue = deque([start])
    while queue:
        word = queue.popleft()
        if word == end:
            chain = []
            while word != start:
                chain.append(word)
                word = parent[word]
            return chain[::-1]
        for i in range(len(word)):
            for letter in ascii_lowercase:
                changed = word[:i] + letter + word[i + 1 :]
                if changed in unvisited:
                    unvisited.remove(changed)
                    parent[changed] = word
                    queue.append(changed)
    return []
