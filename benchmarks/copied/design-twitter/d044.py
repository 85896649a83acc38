import heapq
from collections import defaultdict

DEBUG = False


class Twitter:
    def __init__(self) -> None:
        self.tweets = defaultdict(list)
        self.follows = defaultdict(set)
        self.counter = 0

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.counter += 1
        self.tweets[user_id].append((self.counter, tweet_id))

    def _entry(self, author, index):
        stamp, tweet_id = self.tweets[author][index]
        return (-stamp, tweet_id, author, index)

    def getNewsFeed(self, user_id: int) -> list[int]:
        authors = self.follows[user_id].copy()
        authors.add(user_id)
        heap = [self._entry(a, len(self.tweets[a]) - 1) for a in authors if self.tweets[a]]
        heapq.heapify(heap)
        if DEBUG:
            print("start heap", heap)
        feed = []
        while heap and len(feed) < 10:
            _, tweet_id, author, index = heapq.heappop(heap)
            feed.append(tweet_id)
            if index != 0:
                heapq.heappush(heap, self._entry(author, index - 1))
        return feed

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.follows[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self.follows[follower_id].discard(followee_id)
