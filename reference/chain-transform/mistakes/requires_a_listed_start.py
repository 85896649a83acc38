"""Gives up when the start word is not in the list."""

from collections import deque
from string import ascii_lowercase


class Solution:
    def ladderLength(self, start, end, word_list):
        unvisited = set(word_list)
        if start not in unvisited or end not in unvisited:
            return 0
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
