from itertools import islice
from collections import deque, defaultdict
import heapq

class Twitter:
    MAX = 10

    def __init__(self) -> None:
        self.subs = defaultdict(set)
        self.sent = defaultdict(lambda: deque(maxlen=self.MAX))
        self.counter = 0

    def follow(self, a: int, b: int) -> None:
        if a == b:
            return  # can't follow yourself
        self.subs[a].add(b)

    def unfollow(self, a: int, b: int) -> None:
        self.subs[a].discard(b)

    def postTweet(self, user: int, tweet: int) -> None:
        self.counter = self.counter + 1
        item = (-self.counter, tweet)
        self.sent[user].appendleft(item)

    def queues_for(self, user):
        qs = []
        for s in self.subs[user]:
            if s in self.sent:
                qs.append(self.sent[s])
        if user in self.sent:
            qs.append(self.sent[user])
        return qs

    def getNewsFeed(self, user: int) -> list[int]:
        combined = heapq.merge(*self.queues_for(user))
        res = []
        for t, tweet in islice(combined, self.MAX):
            res.append(tweet)
        return res
