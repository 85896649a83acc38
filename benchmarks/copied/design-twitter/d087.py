from collections import deque


class Twitter:
    def __init__(self) -> None:
        self.last10 = {}
        self.sees = {}
        self.n = 0

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.n += 1
        try:
            self.last10[user_id].append((self.n, tweet_id))
        except KeyError:
            self.last10[user_id] = deque([(self.n, tweet_id)], 10)

    def getNewsFeed(self, user_id: int) -> list[int]:
        bag = []
        for u in self.sees.get(user_id, {user_id}) & self.last10.keys():
            bag.extend(self.last10[u])
        if not bag:
            return []
        _, ids = zip(*sorted(bag, reverse=True)[:10])
        return list(ids)

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.sees.setdefault(follower_id, {follower_id}).add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        if follower_id in self.sees:
            self.sees[follower_id].discard(followee_id)
