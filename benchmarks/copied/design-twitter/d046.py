import heapq

class Twitter(object):

    def __init__(self):
        self.tweets = {}
        self.followees = {}
        self.globalTime = 0

    def postTweet(self, userId, tweetId):
        """
        :type userId: int
        :type tweetId: int
        :rtype: None
        """
        self.globalTime += 1
        if userId not in self.tweets:
            self.tweets[userId] = []
        self.tweets[userId].append((-self.globalTime, tweetId))

    def getNewsFeed(self, userId):
        """
        :type userId: int
        :rtype: List[int]
        """
        stacks = {}
        heap = []
        for p in self.followees.get(userId, set()) | set([userId]):
            if p in self.tweets:
                stacks[p] = self.tweets[p][-10:]
                heap.append((stacks[p].pop(), p))
        heapq.heapify(heap)
        news = []
        while heap and len(news) < 10:
            tweet, p = heapq.heappop(heap)
            news.append(tweet[1])
            if stacks[p]:
                heapq.heappush(heap, (stacks[p].pop(), p))
        return news

    def follow(self, followerId, followeeId):
        if followerId in self.followees:
            self.followees[followerId].add(followeeId)
        else:
            self.followees[followerId] = {followeeId}

    def unfollow(self, followerId, followeeId):
        if followerId in self.followees:
            self.followees[followerId].discard(followeeId)
