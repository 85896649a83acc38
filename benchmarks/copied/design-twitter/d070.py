import heapq
from collections import defaultdict


class Cursor:
    """Walks one user's tweets from newest to oldest."""

    def __init__(self, items):
        self.items = items
        self.at = len(items) - 1

    def peek(self):
        return self.items[self.at]

    def advance(self):
        self.at -= 1
        return self.at >= 0

    def __lt__(self, rhs):
        return self.peek() > rhs.peek()


class Twitter:
    def __init__(self) -> None:
        self.serial = 0
        self.store = defaultdict(list)
        self.sources = defaultdict(set)

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.store[user_id].append((self.serial, tweet_id))
        self.serial += 1

    def getNewsFeed(self, user_id: int) -> list[int]:
        cursors = []
        for uid in {user_id}.union(self.sources[user_id]):
            if uid in self.store:
                heapq.heappush(cursors, Cursor(self.store[uid]))
        feed = []
        while cursors and len(feed) < 10:
            cursor = heapq.heappop(cursors)
            feed.append(cursor.peek()[1])
            if cursor.advance():
                heapq.heappush(cursors, cursor)
        return feed

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.sources[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self.sources[follower_id].discard(followee_id)
