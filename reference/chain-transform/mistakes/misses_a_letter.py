"""Stops one letter short of the end of the alphabet."""

from collections import deque


class Solution:
    def ladderLength(self, start, end, word_list):
        unvisited = set(word_list)
        queue = deque([(start, 1)])
        while queue:
            word, length = queue.popleft()
            if word == end:
                return length
            for i in range(len(word)):
                for code in range(ord("a"), ord("z")):
                    changed = word[:i] + chr(code) + word[i + 1 :]
                    if changed in unvisited:
                        unvisited.remove(changed)
                        queue.append((changed, length + 1))
        return 0
