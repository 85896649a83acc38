class Twitter:
    def __init__(self) -> None:
        self.tweets = {}
        self.following = {}
        self.x = 0

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        if user_id not in self.tweets:
            self.tweets[user_id] = {}
        self.tweets[user_id][self.x] = tweet_id
        self.x += 1

    def getNewsFeed(self, user_id: int) -> list[int]:
        # put all the dictionaries together
        big = {}
        if user_id in self.tweets:
            big.update(self.tweets[user_id])
        if user_id in self.following:
            for other in self.following[user_id]:
                if other in self.tweets:
                    big.update(self.tweets[other])
        feed = []
        while len(big) > 0 and len(feed) < 10:
            biggest = max(big)
            feed.append(big[biggest])
            del big[biggest]
        return feed

    def follow(self, follower_id: int, followee_id: int) -> None:
        if follower_id in self.following:
            self.following[follower_id].add(followee_id)
        else:
            self.following[follower_id] = set([followee_id])

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        try:
            self.following[follower_id].remove(followee_id)
        except KeyError:
            pass
