import heapq
import unittest
from collections import defaultdict


class Twitter:
    def __init__(self) -> None:
        self._time = 0
        self._tweets = defaultdict(list)
        self._following = defaultdict(set)

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self._time += 1
        self._tweets[user_id].append((self._time, tweet_id))

    def getNewsFeed(self, user_id: int) -> list[int]:
        heap = self._seed_heap(user_id)
        feed = []
        while heap and len(feed) < 10:
            _, position, tweets = heapq.heappop(heap)
            feed.append(tweets[position][1])
            if position > 0:
                older_time = tweets[position - 1][0]
                heapq.heappush(heap, (-older_time, position - 1, tweets))
        return feed

    def follow(self, follower_id: int, followee_id: int) -> None:
        self._following[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self._following[follower_id].discard(followee_id)

    def _seed_heap(self, user_id):
        heap = []
        for source in self._following[user_id] | {user_id}:
            tweets = self._tweets[source]
            if tweets:
                heapq.heappush(heap, (-tweets[-1][0], len(tweets) - 1, tweets))
        return heap


class FeedTest(unittest.TestCase):
    def test_empty(self):
        self.assertEqual(Twitter().getNewsFeed(1), [])

    def test_limit(self):
        t = Twitter()
        for i in range(15):
            t.postTweet(1, i)
        self.assertEqual(t.getNewsFeed(1), list(range(14, 4, -1)))


if __name__ == "__main__":
    unittest.main()
