from collections import defaultdict
import heapq

class Twitter:
    def __init__(self) -> None:
        self.subs = defaultdict(set)
        self.stamps = defaultdict(list)
        self.lookup = {}
        self.now = 0

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.subs[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self.subs[follower_id].discard(followee_id)

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.now = self.now + 1
        self.stamps[user_id].append(self.now)
        self.lookup[self.now] = tweet_id

    def getNewsFeed(self, user_id: int) -> list[int]:
        rows = []
        for s in self.subs[user_id]:
            rows.append(self.stamps[s])
        rows.append(self.stamps[user_id])

        picked = []
        pq = []
        for a in range(len(rows)):
            if len(rows[a]) == 0:
                continue
            end = len(rows[a]) - 1
            pq.append((-rows[a][-1], a, end))
        heapq.heapify(pq)

        # pull out ten timestamps
        while pq and len(picked) < 10:
            neg, a, b = heapq.heappop(pq)
            picked.append(-neg)
            if b > 0:
                heapq.heappush(pq, (-rows[a][b - 1], a, b - 1))

        feed = [self.lookup[p] for p in picked]
        return feed
