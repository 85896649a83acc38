import heapq
from collections import defaultdict

class Twitter:
    def __init__(self) -> None:
        self.heaps = defaultdict(list)
        self.conn = defaultdict(set)
        self.key = 0

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.key -= 1
        heapq.heappush(self.heaps[user_id], (self.key, tweet_id))

    def getNewsFeed(self, user_id: int) -> list[int]:
        temp = heapq.nsmallest(10, self.heaps[user_id])
        for c in self.conn[user_id]:
            temp = temp + heapq.nsmallest(10, self.heaps[c])
        temp = heapq.nsmallest(10, temp)
        # print("feed for", user_id, temp)
        return [j for i, j in temp]

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.conn[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        if followee_id not in self.conn[follower_id]:
            return None
        self.conn[follower_id].remove(followee_id)
