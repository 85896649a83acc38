import heapq
from collections import defaultdict


class Twitter:
    def __init__(self) -> None:
        self.tweets = defaultdict(list)
        self.following = defaultdict(set)
        self.time = 0

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.following[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self.following[follower_id].discard(followee_id)

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.tweets[user_id].append((self.time, tweet_id))
        self.tweets[user_id] = self.tweets[user_id][-10:]
        self.time += 1

    def getNewsFeed(self, user_id: int) -> list[int]:
        relevant = [
            tweet
            for uid in self.following[user_id].union([user_id])
            for tweet in self.tweets[uid]
        ]
        newest = heapq.nlargest(10, relevant, key=lambda x: x[0])
        return [x[1] for x in newest]
