import heapq
from collections import defaultdict

class Twitter:
    def __init__(self) -> None:
        self.time = 0
        self.feed = defaultdict(list)
        self.friends = defaultdict(set)

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.feed[user_id].append((self.time, tweet_id))
        self.time += 1

    def getNewsFeed(self, user_id: int) -> list[int]:
        h = []
        for t, id in self.feed[user_id][-10:]:
            heapq.heappush(h, (-t, id))
        for friend in self.friends[user_id]:
            for t, id in self.feed[friend][-10:]:
                heapq.heappush(h, (-t, id))
        #print(h)
        res = []
        for i in range(10):
            if h:
                res.append(heapq.heappop(h)[1])
        return res

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.friends[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        if followee_id in self.friends[follower_id]:
            self.friends[follower_id].remove(followee_id)
