"""Marks a word as it leaves the queue, and replaces its parent until then."""

from collections import deque
from string import ascii_lowercase


def chain_path(start, end, word_list):
    unvisited = {start, *word_list}
    parent = {}
    queue = deque([start])
    while queue:
        word = queue.popleft()
        if word not in unvisited:
            continue
        unvisited.remove(word)
        if word == end:
            chain = [end]
            while chain[-1] in parent:
                chain.append(parent[chain[-1]])
            return chain[::-1]
        for i in range(len(word)):
            for letter in ascii_lowercase:
                changed = word[:i] + letter + word[i + 1 :]
                if changed in unvisited:
                    parent[changed] = word
                    queue.append(changed)
    return []
