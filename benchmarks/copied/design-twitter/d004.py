import heapq


class Tweet:
    def __init__(self, tweetId, time):
        self.id = tweetId
        self.time = time
        self.next = None


class User:
    def __init__(self, userId):
        self.followed = {userId}
        self.head = None

    def post(self, tweet):
        tweet.next = self.head
        self.head = tweet


class Twitter:
    def __init__(self) -> None:
        self.timeStamp = 0
        self.userMap = {}

    def getUser(self, userId):
        if userId not in self.userMap:
            self.userMap[userId] = User(userId)
        return self.userMap[userId]

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.timeStamp += 1
        self.getUser(user_id).post(Tweet(tweet_id, self.timeStamp))

    def getNewsFeed(self, user_id: int) -> list[int]:
        pq = []
        for otherId in self.getUser(user_id).followed:
            head = self.getUser(otherId).head
            if head is not None:
                heapq.heappush(pq, (-head.time, head))
        result = []
        while len(pq) > 0 and len(result) < 10:
            tweet = heapq.heappop(pq)[1]
            result.append(tweet.id)
            if tweet.next is not None:
                heapq.heappush(pq, (-tweet.next.time, tweet.next))
        return result

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.getUser(follower_id).followed.add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self.getUser(follower_id).followed.discard(followee_id)
