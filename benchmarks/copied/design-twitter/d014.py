import heapq

class Twitter:
    def __init__(self) -> None:
        self.tweetsByUser = dict()
        self.followeesByUser = dict()
        self.counter = 0

    def ensureUser(self, userId):
        if userId not in self.tweetsByUser:
            self.tweetsByUser[userId] = list()
            self.followeesByUser[userId] = set()
            self.followeesByUser[userId].add(userId)

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.ensureUser(user_id)
        self.counter = self.counter + 1
        self.tweetsByUser[user_id].append((self.counter, tweet_id))

    def getNewsFeed(self, user_id: int) -> list[int]:
        self.ensureUser(user_id)
        maxHeap = []
        for followee in self.followeesByUser[user_id]:
            tweets = self.tweetsByUser[followee]
            start = max(0, len(tweets) - 10)
            for i in range(start, len(tweets)):
                heapq.heappush(maxHeap, (-1 * tweets[i][0], tweets[i][1]))
        newsFeed = []
        while (len(maxHeap) != 0 and len(newsFeed) < 10):
            top = heapq.heappop(maxHeap)
            newsFeed.append(top[1])
        return newsFeed

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.ensureUser(follower_id)
        self.ensureUser(followee_id)
        self.followeesByUser[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self.ensureUser(follower_id)
        if (followee_id in self.followeesByUser[follower_id]):
            self.followeesByUser[follower_id].remove(followee_id)
