import heapq
from collections import defaultdict, deque
from itertools import islice


class Twitter:
    FEED_LENGTH = 10

    def __init__(self) -> None:
        self.now = 0
        self.outbox = defaultdict(lambda: deque(maxlen=self.FEED_LENGTH))
        self.followees = defaultdict(set)

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.now += 1
        self.outbox[user_id].appendleft((-self.now, tweet_id))

    def getNewsFeed(self, user_id: int) -> list[int]:
        # every outbox is already sorted, so heapq.merge does the work
        boxes = [self.outbox[uid] for uid in self.followees[user_id] if uid in self.outbox]
        if user_id in self.outbox:
            boxes.append(self.outbox[user_id])
        first = islice(heapq.merge(*boxes), self.FEED_LENGTH)
        return [tweet_id for _, tweet_id in first]

    def follow(self, follower_id: int, followee_id: int) -> None:
        if follower_id != followee_id:
            self.followees[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self.followees[follower_id].discard(followee_id)
