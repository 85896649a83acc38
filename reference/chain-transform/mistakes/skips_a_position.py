"""Never changes the last letter of a word."""

from collections import deque
from string import ascii_lowercase


def word_ladder(start, end, word_list):
    unvisited = set(word_list)
    queue = deque([(start, 1)])
    while queue:
        word, length = queue.popleft()
        if word == end:
            return length
        for i in range(len(word) - 1):
            for letter in ascii_lowercase:
                changed = word[:i] + letter + word[i + 1 :]
                if changed in unvisited:
                    unvisited.remove(changed)
                    queue.append((changed, length + 1))
    return 0
