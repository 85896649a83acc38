class Twitter:
    tweets = []
    follows = []

    def __init__(self) -> None:
        pass

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.tweets.append([user_id, tweet_id])

    def getNewsFeed(self, user_id: int) -> list[int]:
        list1 = [user_id]
        for f in self.follows:
            if f[0] == user_id:
                list1.append(f[1])
        list2 = []
        for t in self.tweets:
            if t[0] in list1:
                list2.append(t[1])
        list2.reverse()
        if len(list2) > 10:
            return list2[0:10]
        else:
            return list2

    def follow(self, follower_id: int, followee_id: int) -> None:
        if [follower_id, followee_id] not in self.follows:
            self.follows.append([follower_id, followee_id])

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        if [follower_id, followee_id] in self.follows:
            self.follows.remove([follower_id, followee_id])
