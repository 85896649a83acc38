N = 500
K = 10

class Twitter:
    def __init__(self):
        # ring buffer of K slots per user
        self.ring = [[None] * K for _ in range(N + 1)]
        self.cnt = [0] * (N + 1)
        self.fol = [set() for _ in range(N + 1)]
        self.ts = 0

    def postTweet(self, user_id, tweet_id):
        self.ring[user_id][self.cnt[user_id] % K] = (self.ts, tweet_id)
        self.cnt[user_id] += 1
        self.ts += 1

    def copy_out(self, u, dst):
        for i in range(min(K, self.cnt[u])):
            dst.append(self.ring[u][i])

    def getNewsFeed(self, user_id):
        tmp = []
        self.copy_out(user_id, tmp)
        for u in self.fol[user_id]:
            self.copy_out(u, tmp)
        tmp.sort()
        res = []
        i = len(tmp) - 1
        while i >= 0 and len(res) < K:
            res.append(tmp[i][1])
            i -= 1
        return res

    def follow(self, follower_id, followee_id):
        self.fol[follower_id].add(followee_id)

    def unfollow(self, follower_id, followee_id):
        if followee_id in self.fol[follower_id]:
            self.fol[follower_id].remove(followee_id)
