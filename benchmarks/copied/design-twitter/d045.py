from collections import defaultdict
from itertools import chain

class Twitter:
    def __init__(self):
        self.i, self.T, self.F = 0, defaultdict(list), defaultdict(set)

    def postTweet(self, user_id, tweet_id):
        self.T[user_id].append((self.i, tweet_id)); self.i -= 1

    def getNewsFeed(self, user_id):
        xs = chain.from_iterable(self.T[u][-10:] for u in chain([user_id], self.F[user_id]))
        return [b for a, b in sorted(xs)[:10]]

    def follow(self, x, y): self.F[x].add(y)

    def unfollow(self, x, y): self.F[x].discard(y)
