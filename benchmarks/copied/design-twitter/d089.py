import collections, heapq

class Twitter:
    def __init__(self):
        self.k = 0
        self.tw = collections.defaultdict(list)
        self.fw = collections.defaultdict(set)
    def postTweet(self, user_id, tweet_id):
        self.k -= 1
        self.tw[user_id].insert(0, (self.k, tweet_id))
    def getNewsFeed(self, user_id):
        m = heapq.merge(self.tw[user_id], *map(self.tw.__getitem__, self.fw[user_id]))
        return [p[1] for p in list(m)[:10]]
    def follow(self, follower_id, followee_id):
        self.fw[follower_id].add(followee_id)
    def unfollow(self, follower_id, followee_id):
        self.fw[follower_id].discard(followee_id)
