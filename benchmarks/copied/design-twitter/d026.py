import heapq
from collections import defaultdict


class Twitter:
    def __init__(self) -> None:
        self.order = 0
        self.tweets = defaultdict(list)
        self.following = defaultdict(set)

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.order -= 1  # heapq is a min heap
        self.tweets[user_id].append((self.order, tweet_id))

    def getNewsFeed(self, user_id: int) -> list[int]:
        pool = []
        pool.extend(self.tweets[user_id])
        for followee in self.following[user_id]:
            pool.extend(self.tweets[followee])
        heapq.heapify(pool)
        n = min(10, len(pool))
        return [heapq.heappop(pool)[1] for _ in range(n)]

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.following[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self.following[follower_id].remove(followee_id)
