import heapq
import collections

class Twitter:

    def __init__(self) -> None:
        self.user_tweets = collections.defaultdict(list)
        self.user_follows = collections.defaultdict(set)
        self.timestamp = 0

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.user_tweets[user_id].append((self.timestamp, tweet_id))
        self.timestamp += 1

    def getNewsFeed(self, user_id: int) -> list[int]:
        # min heap of size 10, oldest falls out
        heap = []
        for uid in self.user_follows[user_id].union([user_id]):
            for item in self.user_tweets[uid][-10:]:
                heapq.heappush(heap, item)
                if len(heap) > 10:
                    heapq.heappop(heap)
        ans = []
        while heap:
            ans.append(heapq.heappop(heap)[1])
        return ans[::-1]

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.user_follows[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        if followee_id in self.user_follows[follower_id]:
            self.user_follows[follower_id].remove(followee_id)
