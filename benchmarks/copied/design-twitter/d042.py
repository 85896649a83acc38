class Twitter:
    def __init__(self) -> None:
        self.allTweets = []
        self.followList = []
        for i in range(0, 501):
            self.followList.append([])

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        newTweet = [user_id, tweet_id]
        self.allTweets.insert(0, newTweet)

    def isFollowing(self, a, b):
        for x in self.followList[a]:
            if x == b:
                return True
        return False

    def getNewsFeed(self, user_id: int) -> list[int]:
        myFeed = []
        for i in range(len(self.allTweets)):
            poster = self.allTweets[i][0]
            if poster == user_id or self.isFollowing(user_id, poster) == True:
                myFeed.append(self.allTweets[i][1])
                if len(myFeed) >= 10:
                    return myFeed
        return myFeed

    def follow(self, follower_id: int, followee_id: int) -> None:
        if self.isFollowing(follower_id, followee_id) == False:
            self.followList[follower_id].append(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        if self.isFollowing(follower_id, followee_id) == True:
            self.followList[follower_id].remove(followee_id)
