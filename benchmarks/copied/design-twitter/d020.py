import heapq
from collections import defaultdict

LIMIT = 10

class Twitter:
    def __init__(self) -> None:
        self.log = []  # position in here is the time
        self.positions = defaultdict(list)
        self.follows = defaultdict(set)

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.positions[user_id].append(len(self.log))
        self.log.append(tweet_id)

    def getNewsFeed(self, user_id: int) -> list[int]:
        top = []
        for author in [user_id, *self.follows[user_id]]:
            for p in reversed(self.positions[author]):
                if len(top) < LIMIT:
                    heapq.heappush(top, p)
                elif p > top[0]:
                    heapq.heapreplace(top, p)
                else:
                    break  # the rest are even older
        return [self.log[p] for p in sorted(top, reverse=True)]

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.follows[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self.follows[follower_id].discard(followee_id)
