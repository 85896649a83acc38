from collections import defaultdict


class Twitter:
    def __init__(self) -> None:
        self.version = 0
        self.written = defaultdict(list)
        self.followed = defaultdict(set)
        self.cache = {}

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.version += 1
        self.written[user_id].append((self.version, tweet_id))
        self.cache.clear()  # any feed might be stale now

    def getNewsFeed(self, user_id: int) -> list[int]:
        if user_id not in self.cache:
            self.cache[user_id] = self.compute(user_id)
        return list(self.cache[user_id])

    def compute(self, user_id):
        stacks = [self.written[u][-10:] for u in self.followed[user_id] | {user_id}]
        stacks = [s for s in stacks if s]
        feed = []
        while stacks and len(feed) < 10:
            winner = max(stacks, key=lambda s: s[-1])
            feed.append(winner.pop()[1])
            if not winner:
                stacks.remove(winner)
        return feed

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.followed[follower_id].add(followee_id)
        self.cache.pop(follower_id, None)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self.followed[follower_id].discard(followee_id)
        self.cache.pop(follower_id, None)
