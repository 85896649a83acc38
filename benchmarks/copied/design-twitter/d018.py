class Twitter:
    def __init__(self) -> None:
        self.who = []
        self.what = []
        self.pairs = set()

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.who.append(user_id)
        self.what.append(tweet_id)

    def getNewsFeed(self, user_id: int) -> list[int]:
        result = []
        i = len(self.who) - 1
        while i >= 0 and len(result) < 10:
            if self.who[i] == user_id:
                result.append(self.what[i])
            elif (user_id, self.who[i]) in self.pairs:
                result.append(self.what[i])
            i = i - 1
        return result

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.pairs.add((follower_id, followee_id))

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        try:
            self.pairs.remove((follower_id, followee_id))
        except KeyError:
            pass
