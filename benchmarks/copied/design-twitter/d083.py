import heapq
from collections import defaultdict

class Twitter:
    def __init__(self) -> None:
        self.t = 0
        self.tweetlist = defaultdict(list)
        self.followlist = defaultdict(set)

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.t = self.t + 1
        self.tweetlist[user_id].append((-self.t, tweet_id))

    def getNewsFeed(self, user_id: int) -> list[int]:
        self.followlist[user_id].add(user_id)
        q = []
        for a in self.followlist[user_id]:
            for b in self.tweetlist[a][:10]:
                q.append(b)
        heapq.heapify(q)
        l = []
        c = 0
        while q:
            if c == 10:
                break
            t, id = heapq.heappop(q)
            l.append(id)
            c += 1
        return l

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.followlist[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self.followlist[follower_id].discard(followee_id)
