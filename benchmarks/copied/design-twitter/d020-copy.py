import heapq
from collections import defaultdict

FEED_MAX = 10


class Twitter:
    """Keeps one big list of tweets plus indexes into it."""

    def __init__(self) -> None:
        self.history = []
        self.indexes = defaultdict(list)
        self.subscribed = defaultdict(set)

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.indexes[user_id].append(len(self.history))
        self.history.append(tweet_id)

    def getNewsFeed(self, user_id: int) -> list[int]:
        best = []

        for person in [user_id, *self.subscribed[user_id]]:
            for ix in reversed(self.indexes[person]):
                if len(best) < FEED_MAX:  # still room
                    heapq.heappush(best, ix)
                elif ix > best[0]:
                    heapq.heapreplace(best, ix)
                else:
                    break

        answer = []
        for ix in sorted(best, reverse=True):
            answer.append(self.history[ix])
        return answer

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.subscribed[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self.subscribed[follower_id].discard(followee_id)
