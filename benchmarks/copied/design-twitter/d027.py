import heapq
from collections import defaultdict


class Twitter:
    def __init__(self) -> None:
        self.history = defaultdict(list)
        self.network = defaultdict(set)
        self.total = 0

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.total += 1
        self.history[user_id].append((-self.total, tweet_id))

    def _newest_first(self, users):
        """Lazily yield tweet ids from these users."""
        heap = []
        for user in users:
            it = reversed(self.history[user])
            first = next(it, None)
            if first is not None:
                heap.append((first, it))
        heapq.heapify(heap)
        while heap:
            entry, it = heapq.heappop(heap)
            yield entry[1]
            if (entry := next(it, None)) is not None:
                heapq.heappush(heap, (entry, it))

    def getNewsFeed(self, user_id: int) -> list[int]:
        stream = self._newest_first({user_id} | self.network[user_id])
        return [tweet for _, tweet in zip(range(10), stream)]

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.network[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self.network[follower_id].discard(followee_id)
