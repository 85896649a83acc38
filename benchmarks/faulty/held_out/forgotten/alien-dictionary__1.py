from collections import deque


class Solution:
    def alienOrder(self, words: list[str]) -> str:
        after = {c: set() for w in words for c in w}
        indegree = {c: 0 for c in after}
        for w1, w2 in zip(words, words[1:]):
            if len(w1) > len(w2) and w1.startswith(w2):
                return ""
            for a, b in zip(w1, w2):
                if a != b:
                    if b not in after[a]:
                        after[a].add(b)
                        indegree[b] += 1

        q = deque(c for c in indegree if indegree[c] == 0)
        order = ""
        while q:
            c = q.popleft()
            order += c
            for d in after[c]:
                indegree[d] -= 1
                if indegree[d] == 0:
                    q.append(d)
        return order if len(order) == len(after) else ""
