from collections import defaultdict
import string


class Solution:
    def findLadders(self, start, end, word_list):
        remaining = set(word_list) - {start}
        parents = defaultdict(list)
        level = {start}
        while level and end not in level:
            discovered = set()
            for word in level:
                for i in range(len(word)):
                    for ch in string.ascii_lowercase:
                        other = word[:i] + ch + word[i + 1:]
                        if other in remaining:
                            discovered.add(other)
                            parents[other].append(word)
                remaining -= discovered
            level = discovered

        def chains(word):
            if word == start:
                return [[start]]
            return [c + [word] for p in parents[word] for c in chains(p)]

        return chains(end)
