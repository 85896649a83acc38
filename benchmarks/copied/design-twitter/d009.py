"""Design Twitter: k-way merge over per-user timelines."""
from collections import defaultdict
from heapq import heapify, heappop, heapreplace

FEED_SIZE = 10


class Twitter:
    def __init__(self) -> None:
        self._clock = 0
        self._timelines: dict[int, list[tuple[int, int]]] = defaultdict(list)
        self._followees: dict[int, set[int]] = defaultdict(set)

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        """O(1)."""
        self._clock -= 1
        self._timelines[user_id].append((self._clock, tweet_id))

    def getNewsFeed(self, user_id: int) -> list[int]:
        """O(F + 10 log F) for F followees."""
        sources = (self._timelines[u] for u in (user_id, *self._followees[user_id]))
        frontier = [(line[-1], len(line) - 1, line) for line in sources if line]
        heapify(frontier)

        feed: list[int] = []
        while frontier and len(feed) < FEED_SIZE:
            (_, tweet_id), pos, line = frontier[0]
            feed.append(tweet_id)
            if pos:
                heapreplace(frontier, (line[pos - 1], pos - 1, line))
            else:
                heappop(frontier)
        return feed

    def follow(self, follower_id: int, followee_id: int) -> None:
        self._followees[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self._followees[follower_id].discard(followee_id)
