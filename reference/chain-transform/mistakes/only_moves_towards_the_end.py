"""Only ever changes a letter to the one that the end word has there."""

from collections import deque


def word_ladder(start, end, word_list):
    unvisited = set(word_list)
    queue = deque([(start, 1)])
    while queue:
        word, length = queue.popleft()
        if word == end:
            return length
        for i in range(len(word)):
            changed = word[:i] + end[i] + word[i + 1 :]
            if changed in unvisited:
                unvisited.remove(changed)
                queue.append((changed, length + 1))
    return 0
