class Twitter:
    def __init__(self):
        self.tweets = []
        self.following = {}

    def postTweet(self, user_id, tweet_id):
        self.tweets.append((user_id, tweet_id))

    def getNewsFeed(self, user_id):
        feed = []
        friends = self.following.get(user_id, [])
        # go backwards so newest is first
        for author, tweet in reversed(self.tweets):
            if author == user_id or author in friends:
                feed.append(tweet)
            if len(feed) == 10:
                break
        return feed

    def follow(self, follower_id, followee_id):
        if follower_id not in self.following:
            self.following[follower_id] = set()
        self.following[follower_id].add(followee_id)

    def unfollow(self, follower_id, followee_id):
        if follower_id in self.following:
            self.following[follower_id].discard(followee_id)
