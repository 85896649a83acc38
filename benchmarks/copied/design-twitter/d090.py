import heapq


class FollowService:
    def __init__(self):
        self.edges = {}

    def getFollowees(self, userId):
        if userId not in self.edges:
            self.edges[userId] = set([userId])
        return self.edges[userId]


class TweetRepository:
    def __init__(self):
        self.rows = {}
        self.nextKey = 0

    def save(self, userId, tweetId):
        self.rows.setdefault(userId, []).append((self.nextKey, tweetId))
        self.nextKey += 1

    def findLatest(self, userId, limit):
        return self.rows.get(userId, [])[-limit:]


class Twitter:
    PAGE_SIZE = 10

    def __init__(self) -> None:
        self.followService = FollowService()
        self.repository = TweetRepository()

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.repository.save(user_id, tweet_id)

    def getNewsFeed(self, user_id: int) -> list[int]:
        priorityQueue = []
        for followee in self.followService.getFollowees(user_id):
            for row in self.repository.findLatest(followee, self.PAGE_SIZE):
                heapq.heappush(priorityQueue, row)
            while len(priorityQueue) > self.PAGE_SIZE:
                heapq.heappop(priorityQueue)
        page = []
        while len(priorityQueue) > 0:
            page.insert(0, heapq.heappop(priorityQueue)[1])
        return page

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.followService.getFollowees(follower_id).add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self.followService.getFollowees(follower_id).discard(followee_id)
