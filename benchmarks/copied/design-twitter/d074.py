class Twitter:
    def __init__(self):
        self.m_time = 0
        self.m_tweets = {}
        self.m_follows = {}

    def postTweet(self, user_id, tweet_id):
        self.m_time += 1;
        if (user_id not in self.m_tweets):
            self.m_tweets[user_id] = [];
        self.m_tweets[user_id].append((self.m_time, tweet_id));

    def getNewsFeed(self, user_id):
        times = [0] * 11
        ids = [0] * 11
        size = 0
        for u in [user_id] + list(self.m_follows.get(user_id, [])):
            for (t, x) in self.m_tweets.get(u, [])[-10:]:
                # insertion sort, slot 10 is scratch
                j = size
                while (j > 0 and times[j - 1] < t):
                    times[j] = times[j - 1]
                    ids[j] = ids[j - 1]
                    j -= 1
                times[j] = t
                ids[j] = x
                if (size < 10):
                    size += 1
        return ids[:size]

    def follow(self, follower_id, followee_id):
        if (follower_id not in self.m_follows):
            self.m_follows[follower_id] = {}
        self.m_follows[follower_id][followee_id] = 1

    def unfollow(self, follower_id, followee_id):
        if (follower_id in self.m_follows):
            self.m_follows[follower_id].pop(followee_id, 0)
