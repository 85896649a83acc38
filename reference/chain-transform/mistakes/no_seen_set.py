"""Never records which words it has visited."""

from collections import deque
from string import ascii_lowercase


def word_ladder(start, end, word_list):
    listed = set(word_list)
    queue = deque([(start, 1)])
    while queue:
        word, length = queue.popleft()
        if word == end:
            return length
        for i in range(len(word)):
            for letter in ascii_lowercase:
                changed = word[:i] + letter + word[i + 1 :]
                if changed != word and changed in listed:
                    queue.append((changed, length + 1))
    return 0
