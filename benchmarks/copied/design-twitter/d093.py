from __future__ import annotations

import heapq
import itertools
from collections import defaultdict


class _Profile:
    __slots__ = ("top", "follows")

    def __init__(self) -> None:
        self.top: tuple | None = None
        self.follows: set[_Profile] = {self}


class Twitter:
    def __init__(self) -> None:
        self._profiles = defaultdict(_Profile)
        self._ticket = itertools.count(step=-1)

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        profile = self._profiles[user_id]
        profile.top = next(self._ticket), tweet_id, profile.top

    def _walk(self, profile: _Profile):
        cells = sorted(p.top for p in profile.follows if p.top)  # sorted => valid heap
        while cells:
            _, tweet_id, rest = cells[0]
            yield tweet_id
            if rest is None:
                heapq.heappop(cells)
            else:
                heapq.heapreplace(cells, rest)

    def getNewsFeed(self, user_id: int) -> list[int]:
        return list(itertools.islice(self._walk(self._profiles[user_id]), 10))

    def follow(self, follower_id: int, followee_id: int) -> None:
        self._profiles[follower_id].follows.add(self._profiles[followee_id])

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self._profiles[follower_id].follows.discard(self._profiles[followee_id])
