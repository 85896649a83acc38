from collections import defaultdict
from heapq import nlargest

class Twitter:
    def __init__(self) -> None:
        self.when = {}
        self.by_user = defaultdict(list)
        self.follows = defaultdict(set)

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        # ids are unique so they work as keys
        self.when[tweet_id] = len(self.when)
        self.by_user[user_id].append(tweet_id)

    def getNewsFeed(self, user_id: int) -> list[int]:
        ids = []
        for u in {user_id, *self.follows[user_id]}:
            ids += self.by_user[u][-10:]
        return nlargest(10, ids, key=self.when.get)

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.follows[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self.follows[follower_id].discard(followee_id)
