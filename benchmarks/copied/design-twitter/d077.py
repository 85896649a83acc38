from collections import defaultdict
from itertools import islice


class Twitter:
    def __init__(self) -> None:
        self.author_of = {}  # dicts keep insertion order
        self.follows = defaultdict(set)

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.author_of[tweet_id] = user_id

    def getNewsFeed(self, user_id: int) -> list[int]:
        wanted = {user_id, *self.follows[user_id]}
        matches = (t for t, a in reversed(self.author_of.items()) if a in wanted)
        return list(islice(matches, 10))

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.follows[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self.follows[follower_id].discard(followee_id)
