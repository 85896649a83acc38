from collections import defaultdict
import heapq


class Twitter:
    def __init__(self):
        self.clock = 0
        self.tweets = defaultdict(list)
        self.following = defaultdict(set)

    def postTweet(self, user_id, tweet_id):
        self.tweets[user_id].append((self.clock, tweet_id))

    def getNewsFeed(self, user_id):
        recent = []
        for uid in self.following[user_id] | {user_id}:
            recent.extend(self.tweets[uid][-10:])
        return [tid for _, tid in heapq.nlargest(10, recent)]

    def follow(self, follower_id, followee_id):
        self.following[follower_id].add(followee_id)

    def unfollow(self, follower_id, followee_id):
        self.following[follower_id].discard(followee_id)
