import heapq
from collections import defaultdict

TIME, ID = 0, 1


class Twitter:
    """Tweets are stored per user; feeds are merged on demand.

    Attributes:
        log: maps a user to their (time, id) pairs.
        subs: maps a user to the users they follow.
    """

    def __init__(self) -> None:
        self.log = defaultdict(list)
        self.subs = defaultdict(set)
        self.now = 0

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.log[user_id].append((self.now, tweet_id))
        self.now += 1

    def getNewsFeed(self, user_id: int) -> list[int]:
        # Sentinel keys of -inf make every author come out once before any tweet.
        queue = [(float("-inf"), a, len(self.log[a])) for a in self.subs[user_id] | {user_id}]
        heapq.heapify(queue)
        result = []
        while queue and len(result) < 10:
            _, author, n = heapq.heappop(queue)
            entries = self.log[author]
            if n < len(entries):
                result.append(entries[n][ID])
            if n > 0:
                heapq.heappush(queue, (-entries[n - 1][TIME], author, n - 1))
        return result

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.subs[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self.subs[follower_id].discard(followee_id)
