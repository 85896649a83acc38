"""Steps onto the end word without checking that it is listed."""

from collections import deque
from string import ascii_lowercase


def chain_path(start, end, word_list):
    unvisited = {*word_list, end} - {start}
    parent = {}
    queue = deque([start])
    while queue:
        word = queue.popleft()
        if word == end:
            chain = [end]
            while chain[-1] in parent:
                chain.append(parent[chain[-1]])
            return chain[::-1]
        for i in range(len(word)):
            for letter in ascii_lowercase:
                changed = word[:i] + letter + word[i + 1 :]
                if changed in unvisited:
                    unvisited.remove(changed)
                    parent[changed] = word
                    queue.append(changed)
    return []
