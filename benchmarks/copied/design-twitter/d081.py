from collections import defaultdict
from heapq import heapify, heappop, heappush


class Twitter:
    def __init__(self) -> None:
        self.clock = 0
        self.tweets = defaultdict(list)
        self.followees = defaultdict(set)

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.clock += 1
        self.tweets[user_id].append((-self.clock, tweet_id))

    def getNewsFeed(self, user_id: int) -> list[int]:
        heap = []
        for uid in {user_id, *self.followees[user_id]}:
            if posts := self.tweets.get(uid):
                heap.append((posts[-1], uid, len(posts) - 1))
        heapify(heap)

        feed = []
        while heap and len(feed) < 10:
            (_, tid), uid, i = heappop(heap)
            feed.append(tid)
            if i:
                heappush(heap, (self.tweets[uid][i - 1], uid, i - 1))
        return feed

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.followees[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self.followees[follower_id].discard(followee_id)
