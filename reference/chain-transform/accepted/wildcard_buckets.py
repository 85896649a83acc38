"""Breadth-first search over buckets of words that match a pattern such as `c*t`."""

from collections import defaultdict, deque


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        buckets: defaultdict[str, list[str]] = defaultdict(list)
        for word in wordList:
            for pattern in self._patterns(word):
                buckets[pattern].append(word)

        length = {beginWord: 1}
        queue = deque([beginWord])
        while queue:
            word = queue.popleft()
            for pattern in self._patterns(word):
                for neighbour in buckets.pop(pattern, []):
                    if neighbour not in length:
                        length[neighbour] = length[word] + 1
                        queue.append(neighbour)
        return length.get(endWord, 0)

    def _patterns(self, word: str) -> list[str]:
        return [word[:i] + "*" + word[i + 1 :] for i in range(len(word))]
