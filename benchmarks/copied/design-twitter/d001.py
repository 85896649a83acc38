import heapq
from collections import defaultdict


class Twitter:
    def __init__(self) -> None:
        self.count = 0
        self.tweetMap = defaultdict(list)
        self.followMap = defaultdict(set)

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.tweetMap[user_id].append([self.count, tweet_id])
        self.count -= 1

    def getNewsFeed(self, user_id: int) -> list[int]:
        res = []
        minHeap = []
        self.followMap[user_id].add(user_id)
        for f in self.followMap[user_id]:
            if f in self.tweetMap:
                index = len(self.tweetMap[f]) - 1
                count, tid = self.tweetMap[f][index]
                minHeap.append([count, tid, f, index - 1])
        heapq.heapify(minHeap)
        while minHeap and len(res) < 10:
            count, tid, f, index = heapq.heappop(minHeap)
            res.append(tid)
            if index >= 0:
                count, tid = self.tweetMap[f][index]
                heapq.heappush(minHeap, [count, tid, f, index - 1])
        return res

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.followMap[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        if followee_id in self.followMap[follower_id]:
            self.followMap[follower_id].remove(followee_id)
