import heapq
from collections import defaultdict
from dataclasses import dataclass


@dataclass
class Tweet:
    tweet_id: int
    posted_at: int


class Twitter:
    def __init__(self) -> None:
        self.tweets_by_user = defaultdict(list)
        self.follow_graph = defaultdict(set)
        self.logical_time = 0

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.logical_time += 1
        self.tweets_by_user[user_id].append(Tweet(tweet_id, self.logical_time))

    def _push_next(self, heap, remaining):
        """Move the next tweet of an iterator, if any, on to the heap."""
        tweet = next(remaining, None)
        if tweet is not None:
            heapq.heappush(heap, (-tweet.posted_at, tweet.tweet_id, remaining))

    def getNewsFeed(self, user_id: int) -> list[int]:
        heap = []
        for author in self.follow_graph[user_id] | {user_id}:
            self._push_next(heap, reversed(self.tweets_by_user[author]))

        news_feed = []
        while heap and len(news_feed) < 10:
            _, tweet_id, remaining = heapq.heappop(heap)
            news_feed.append(tweet_id)
            self._push_next(heap, remaining)
        return news_feed

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.follow_graph[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self.follow_graph[follower_id].discard(followee_id)
