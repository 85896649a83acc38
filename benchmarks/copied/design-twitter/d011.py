from collections import defaultdict, deque
import heapq
class Twitter:
    def __init__(self):
        self.tw = defaultdict(lambda: deque(maxlen=10))
        self.fo = defaultdict(set)
        self.c = 0
    def postTweet(self, user_id, tweet_id):
        self.c += 1
        self.tw[user_id].append((self.c, tweet_id))
    def getNewsFeed(self, user_id):
        return [x[1] for x in heapq.nlargest(10, (p for u in self.fo[user_id] | {user_id} for p in self.tw[u]))]
    def follow(self, follower_id, followee_id):
        self.fo[follower_id].add(followee_id)
    def unfollow(self, follower_id, followee_id):
        self.fo[follower_id] -= {followee_id}
