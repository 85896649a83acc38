import heapq
from collections import defaultdict

class Twitter:
    def __init__(self):
        self.d = defaultdict(list)
        self.f = defaultdict(set)
        self.t = 0

    def postTweet(self, user_id, tweet_id):
        self.t -= 1
        self.d[user_id].append((self.t, tweet_id))

    def getNewsFeed(self, user_id):
        d = self.d
        h = [d[u][-1] + (u, 1) for u in self.f[user_id] | {user_id} if d[u]]
        heapq.heapify(h)
        ans = []
        while h and len(ans) < 10:
            t, x, u, used = heapq.heappop(h)
            ans.append(x)
            if used < len(d[u]):
                heapq.heappush(h, d[u][~used] + (u, used + 1))
        return ans

    def follow(self, follower_id, followee_id):
        self.f[follower_id].add(followee_id)

    def unfollow(self, follower_id, followee_id):
        self.f[follower_id].discard(followee_id)
