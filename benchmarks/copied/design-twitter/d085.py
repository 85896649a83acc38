class Twitter:
    def __init__(self):
        self.tweet_user = [0] * 30001
        self.tweet_val = [0] * 30001
        self.top = 0
        self.mat = []
        for r in range(501):
            row = [False] * 501
            row[r] = True
            self.mat.append(row)

    def postTweet(self, user_id, tweet_id):
        self.top += 1
        self.tweet_user[self.top] = user_id
        self.tweet_val[self.top] = tweet_id

    def getNewsFeed(self, user_id):
        row = self.mat[user_id]
        arr = []
        for k in range(self.top, 0, -1):
            if row[self.tweet_user[k]]:
                arr.append(self.tweet_val[k])
                if len(arr) == 10:
                    break
        return arr

    def follow(self, follower_id, followee_id):
        self.mat[follower_id][followee_id] = True
        return

    def unfollow(self, follower_id, followee_id):
        self.mat[follower_id][followee_id] = False
        return
