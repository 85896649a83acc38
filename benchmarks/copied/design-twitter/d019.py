import heapq
from collections import defaultdict, deque
from dataclasses import dataclass, field


@dataclass
class Account:
    tweets: deque = field(default_factory=lambda: deque(maxlen=10))
    following: set = field(default_factory=set)


class Twitter:
    """A tiny social network. Each account remembers ten tweets."""

    def __init__(self) -> None:
        self.accounts = defaultdict(Account)
        self.sequence = 0

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.accounts[user_id].tweets.appendleft((self.sequence, tweet_id))
        self.sequence += 1

    def getNewsFeed(self, user_id: int) -> list[int]:
        me = self.accounts[user_id]
        streams = [me.tweets]
        streams.extend(self.accounts[other].tweets for other in me.following)
        feed = []
        for _, tweet_id in heapq.merge(*streams, reverse=True):
            feed.append(tweet_id)
            if len(feed) == 10:
                break
        return feed

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.accounts[follower_id].following.add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self.accounts[follower_id].following.discard(followee_id)
