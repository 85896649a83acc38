import heapq
from collections import defaultdict
from dataclasses import dataclass

@dataclass
class Message:
    ident: int
    stamp: int

class Twitter:
    def __init__(self) -> None:
        self.msgs = defaultdict(list)
        self.subs = defaultdict(set)
        self.now = 0

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.now += 1
        m = Message(tweet_id, self.now)
        self.msgs[user_id].append(m)

    # refill the queue
    def refill(self, pq, it):
        m = next(it, None)
        if m is not None:
            item = (-m.stamp, m.ident, it)
            heapq.heappush(pq, item)

    def getNewsFeed(self, user_id: int) -> list[int]:
        pq = []
        everyone = self.subs[user_id] | {user_id}
        for u in everyone:
            self.refill(pq, reversed(self.msgs[u]))
        out = []
        while pq and len(out) < 10:  # at most ten
            _, ident, it = heapq.heappop(pq)
            out.append(ident)
            self.refill(pq, it)
        return out

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.subs[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self.subs[follower_id].discard(followee_id)
