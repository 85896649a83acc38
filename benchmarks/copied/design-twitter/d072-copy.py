import heapq
from collections import defaultdict

class Twitter:
    def __init__(self) -> None:
        self.subs = defaultdict(set)
        self.log = defaultdict(list)
        self.now = 0
        self.verbose = False

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.subs[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self.subs[follower_id].discard(followee_id)

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.now = self.now + 1
        self.log[user_id].append((self.now, tweet_id))

    def getNewsFeed(self, user_id: int) -> list[int]:
        h = []  # never more than 10
        ids = list(self.subs[user_id]) + [user_id]
        for u in ids:
            arr = self.log[u]
            n = 0
            k = len(arr) - 1
            while k >= 0 and n < 10:
                heapq.heappush(h, arr[k])
                if len(h) > 10:
                    heapq.heappop(h)
                n = n + 1
                k = k - 1

        if self.verbose:
            print(h)

        res = [0] * len(h)
        for i in range(len(h) - 1, -1, -1):
            res[i] = heapq.heappop(h)[1]
        return res
