from collections import defaultdict
from heapq import heappush, heappop

# same idea as merge k sorted lists
class Twitter:
    def __init__(self):
        self.ts = 0
        self.tweets = defaultdict(list)
        self.follows = defaultdict(set)

    def postTweet(self, userId, tweetId):
        self.ts -= 1
        self.tweets[userId].append((self.ts, tweetId))

    def getNewsFeed(self, userId):
        pq, res = [], []

        def push(u, i):
            if i >= 0:
                ts, tid = self.tweets[u][i]
                heappush(pq, (ts, tid, u, i))

        push(userId, len(self.tweets[userId]) - 1)
        for u in self.follows[userId]:
            push(u, len(self.tweets[u]) - 1)
        while pq and len(res) < 10:
            _, tid, u, i = heappop(pq)
            res.append(tid)
            push(u, i - 1)
        return res

    def follow(self, followerId, followeeId):
        self.follows[followerId].add(followeeId)

    def unfollow(self, followerId, followeeId):
        self.follows[followerId].discard(followeeId)
