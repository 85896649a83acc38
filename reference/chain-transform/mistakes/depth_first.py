"""Depth-first search that returns the first chain it finds."""

from string import ascii_lowercase


class Solution:
    def ladderLength(self, beginWord, endWord, wordList):
        unvisited = set(wordList) - {beginWord}

        def follow(word, length):
            if word == endWord:
                return length
            for i in range(len(word)):
                for letter in ascii_lowercase:
                    changed = word[:i] + letter + word[i + 1 :]
                    if changed in unvisited:
                        unvisited.remove(changed)
                        if found := follow(changed, length + 1):
                            return found
            return 0

        return follow(beginWord, 1)
