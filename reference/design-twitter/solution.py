from collections import defaultdict
from heapq import merge
from itertools import islice

FEED_LENGTH = 10


class Twitter:
    def __init__(self) -> None:
        self.clock = 0
        self.tweets: defaultdict[int, list[tuple[int, int]]] = defaultdict(list)
        self.followed: defaultdict[int, set[int]] = defaultdict(set)

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.clock += 1
        self.tweets[user_id].append((self.clock, tweet_id))

    def getNewsFeed(self, user_id: int) -> list[int]:
        authors = self.followed[user_id] | {user_id}
        # `merge` keeps a heap of one tweet for each author, and reads no further than it is asked.
        newest_first = merge(*(reversed(self.tweets[each]) for each in authors), reverse=True)
        return [tweet_id for _, tweet_id in islice(newest_first, FEED_LENGTH)]

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.followed[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self.followed[follower_id].discard(followee_id)
