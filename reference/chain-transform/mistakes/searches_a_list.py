"""Looks each candidate up in a list instead of a set."""

from collections import deque
from string import ascii_lowercase


class Solution:
    def ladderLength(self, start, end, word_list):
        unvisited = list(word_list)
        queue = deque([(start, 1)])
        while queue:
            word, length = queue.popleft()
            if word == end:
                return length
            for i in range(len(word)):
                for letter in ascii_lowercase:
                    changed = word[:i] + letter + word[i + 1 :]
                    if changed in unvisited:
                        unvisited.remove(changed)
                        queue.append((changed, length + 1))
        return 0
