class Tweet:
    def __init__(self, tweetId, timestamp):
        self.tweetId = tweetId
        self.timestamp = timestamp

    def getId(self):
        return self.tweetId

    def getTimestamp(self):
        return self.timestamp


class Twitter:
    def __init__(self) -> None:
        self.tweetTable = {}
        self.followTable = {}
        self.numTweets = 0

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        if not user_id in self.tweetTable.keys():
            self.tweetTable[user_id] = []
        self.tweetTable[user_id].append(Tweet(tweet_id, self.numTweets))
        self.numTweets += 1

    def getRecentTweets(self, userId):
        if not userId in self.tweetTable.keys():
            return []
        return self.tweetTable[userId][-10:]

    def getNewsFeed(self, user_id: int) -> list[int]:
        combined = self.getRecentTweets(user_id)
        if user_id in self.followTable.keys():
            for followeeId in self.followTable[user_id]:
                combined.extend(self.getRecentTweets(followeeId))
        combined.sort(key=Tweet.getTimestamp, reverse=True)
        idList = []
        for i in range(min(len(combined), 10)):
            idList.append(combined[i].getId())
        return idList

    def follow(self, follower_id: int, followee_id: int) -> None:
        if not follower_id in self.followTable.keys():
            self.followTable[follower_id] = set()
        self.followTable[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        if follower_id in self.followTable.keys():
            self.followTable[follower_id].discard(followee_id)
