import heapq
from collections import defaultdict


def k_way_merge(runs, limit):
    """Largest `limit` items of several ascending lists, largest first."""
    heap = []
    for r, run in enumerate(runs):
        if len(run) > 0:
            heap.append((-run[-1], r, len(run) - 1))
    heapq.heapify(heap)
    merged = []
    while heap and len(merged) < limit:
        value, r, i = heapq.heappop(heap)
        merged.append(-value)
        if i > 0:
            heapq.heappush(heap, (-runs[r][i - 1], r, i - 1))
    return merged


class Twitter:
    def __init__(self) -> None:
        self.time = 0
        self.tweet_at = {}
        self.post_times = defaultdict(list)
        self.following = defaultdict(set)

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.time += 1
        self.tweet_at[self.time] = tweet_id
        self.post_times[user_id].append(self.time)

    def getNewsFeed(self, user_id: int) -> list[int]:
        runs = [self.post_times[f] for f in self.following[user_id]]
        runs.append(self.post_times[user_id])
        return [self.tweet_at[t] for t in k_way_merge(runs, 10)]

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.following[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self.following[follower_id].discard(followee_id)
