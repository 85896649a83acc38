"""Breadth-first search that marks a word as it leaves the queue, and skips the repeats."""

from collections import deque


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        listed = set(wordList)
        seen: set[str] = set()
        queue = deque([(beginWord, 1)])
        while queue:
            word, length = queue.popleft()
            if word == endWord:
                return length
            if word in seen:
                continue
            seen.add(word)
            for i in range(len(word)):
                for offset in range(26):
                    letters = list(word)
                    letters[i] = chr(ord("a") + offset)
                    changed = "".join(letters)
                    if changed in listed and changed not in seen:
                        queue.append((changed, length + 1))
        return 0
