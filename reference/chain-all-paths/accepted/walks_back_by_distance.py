"""Records only distances, and finds each word's parents again on every visit of the walk back."""

from collections import deque
from collections.abc import Iterator


class Solution:
    def findLadders(self, beginWord: str, endWord: str, wordList: list[str]) -> list[list[str]]:
        listed = set(wordList)
        distance = {beginWord: 0}
        queue = deque([beginWord])
        while queue:
            word = queue.popleft()
            for changed in self._changes(word):
                if changed in listed and changed not in distance:
                    distance[changed] = distance[word] + 1
                    queue.append(changed)

        chains = []

        def walk_back(chain: list[str]) -> None:
            if chain[0] == beginWord:
                chains.append(chain)
                return
            for changed in self._changes(chain[0]):
                if changed in distance and distance[changed] == distance[chain[0]] - 1:
                    walk_back([changed, *chain])

        if endWord in distance:
            walk_back([endWord])
        return chains

    def _changes(self, word: str) -> Iterator[str]:
        for i in range(len(word)):
            for code in range(ord("a"), ord("z") + 1):
                yield word[:i] + chr(code) + word[i + 1 :]
