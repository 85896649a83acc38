from collections import defaultdict
import heapq


class Twitter:
    def __init__(self) -> None:
        self.count = 0
        self.tweets = defaultdict(list)  # id -> [count, tweet]
        self.follows = defaultdict(set)  # id -> set of ids

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.tweets[user_id].append([self.count, tweet_id])
        self.count -= 1

    def getNewsFeed(self, user_id: int) -> list[int]:
        heap = []
        res = []

        self.follows[user_id].add(user_id)
        for followee_id in self.follows[user_id]:
            if self.tweets[followee_id]:
                last = len(self.tweets[followee_id]) - 1
                c, t = self.tweets[followee_id][last]
                heapq.heappush(heap, [c, t, followee_id, last - 1])

        while heap and len(res) < 10:
            c, t, followee_id, i = heapq.heappop(heap)
            res.append(t)
            if i > 0:
                c, t = self.tweets[followee_id][i]
                heapq.heappush(heap, [c, t, followee_id, i - 1])

        return res

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.follows[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self.follows[follower_id].discard(followee_id)
