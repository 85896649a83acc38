from collections import defaultdict, deque
from heapq import merge
from itertools import count, islice

class Twitter:
    def __init__(self):
        self.clock = count(0, -1)
        self.posts = defaultdict(deque)
        self.subs = defaultdict(set)

    def postTweet(self, u, t):
        self.posts[u].appendleft((next(self.clock), t))

    def getNewsFeed(self, u):
        merged = merge(*(self.posts[v] for v in self.subs[u] | {u}))
        return [t for _, t in islice(merged, 10)]

    def follow(self, a, b):
        self.subs[a].add(b)

    def unfollow(self, a, b):
        self.subs[a].discard(b)
