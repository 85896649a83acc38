from collections import defaultdict
import heapq

class Twitter:

    def __init__(self):
        self.timestamp = 0
        self.userToTweets = defaultdict(list)
        self.userToFollowing = defaultdict(set)

    def postTweet(self, userId: int, tweetId: int) -> None:
        self.userToTweets[userId].append((self.timestamp, tweetId))
        self.timestamp -= 1

    def getNewsFeed(self, userId: int) -> list[int]:
        minHeap = []
        # own tweets first
        own = self.userToTweets[userId]
        if own:
            ts, tweetId = own[-1]
            heapq.heappush(minHeap, (ts, tweetId, userId, len(own) - 1))
        # then everyone followed
        for followeeId in self.userToFollowing[userId]:
            theirs = self.userToTweets[followeeId]
            if theirs:
                ts, tweetId = theirs[-1]
                heapq.heappush(minHeap, (ts, tweetId, followeeId, len(theirs) - 1))

        result = []
        while minHeap and len(result) < 10:
            ts, tweetId, authorId, pos = heapq.heappop(minHeap)
            result.append(tweetId)
            pos -= 1
            if pos < 0:
                continue
            ts, tweetId = self.userToTweets[authorId][pos]
            heapq.heappush(minHeap, (ts, tweetId, authorId, pos))
        return result

    def follow(self, followerId: int, followeeId: int) -> None:
        self.userToFollowing[followerId].add(followeeId)

    def unfollow(self, followerId: int, followeeId: int) -> None:
        if followeeId in self.userToFollowing[followerId]:
            self.userToFollowing[followerId].remove(followeeId)
