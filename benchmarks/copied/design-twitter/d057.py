from collections import defaultdict
from heapq import heappush, heappushpop


class Twitter:
    def __init__(self, feed_len=10):
        self.k = feed_len
        self.n = 0
        self.msgs = defaultdict(list)
        self.subs = defaultdict(set)

    def postTweet(self, user_id, tweet_id):
        self.n += 1
        self.msgs[user_id].append((self.n, tweet_id))

    def getNewsFeed(self, user_id):
        # top-k pattern from lecture
        best = []
        for s in (*self.subs[user_id], user_id):
            for m in self.msgs[s][-self.k:]:
                if len(best) == self.k:
                    heappushpop(best, m)
                else:
                    heappush(best, m)
        best.sort(reverse=True)
        return [m[1] for m in best]

    def follow(self, follower_id, followee_id):
        self.subs[follower_id].add(followee_id)

    def unfollow(self, follower_id, followee_id):
        self.subs[follower_id].discard(followee_id)
