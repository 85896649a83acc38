from heapq import *
from collections import *

class Twitter:
    def __init__(self) -> None:
        self.cnt = 0
        self.times = defaultdict(list)
        self.ids = defaultdict(list)
        self.adj = defaultdict(set)

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.cnt += 1
        self.times[user_id].append(self.cnt)
        self.ids[user_id].append(tweet_id)

    def getNewsFeed(self, user_id: int) -> list[int]:
        left = {}
        pq = []
        for v in list(self.adj[user_id]) + [user_id]:
            left[v] = len(self.ids[v])
            if left[v]:
                heappush(pq, (-self.times[v][-1], v))
        ans = []
        k = 10
        while k and pq:
            k -= 1
            v = heappop(pq)[1]
            left[v] -= 1
            ans.append(self.ids[v][left[v]])
            if left[v]:
                heappush(pq, (-self.times[v][left[v] - 1], v))
        return ans

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.adj[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self.adj[follower_id].discard(followee_id)
