"""Adds one to the length for each word taken from the queue, not for each ring."""

from collections import deque
from string import ascii_lowercase


class Solution:
    def ladderLength(self, start, end, word_list):
        unvisited = set(word_list) - {start}
        queue = deque([start])
        length = 0
        while queue:
            word = queue.popleft()
            length += 1
            if word == end:
                return length
            for i in range(len(word)):
                for letter in ascii_lowercase:
                    changed = word[:i] + letter + word[i + 1 :]
                    if changed in unvisited:
                        unvisited.remove(changed)
                        queue.append(changed)
        return 0
