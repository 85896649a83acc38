import heapq
from collections import defaultdict


class Twitter:
    def __init__(self) -> None:
        self.num = 0
        self.tweets = defaultdict(list)
        self.following = defaultdict(set)

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.tweets[user_id].append((self.num, tweet_id))
        self.num += 1

    # first try, timed out:
    # def getNewsFeed(self, user_id):
    #     a = sum((self.tweets[u] for u in self.following[user_id]), self.tweets[user_id])
    #     return [t for n, t in sorted(a)[::-1][:10]]

    def getNewsFeed(self, user_id: int) -> list[int]:
        ids = [u for u in self.following[user_id]] + [user_id]
        ptrs = [len(self.tweets[u]) - 1 for u in ids]
        heap = []
        for k in range(len(ids)):
            if ptrs[k] != -1:
                num, tw = self.tweets[ids[k]][ptrs[k]]
                heapq.heappush(heap, (-num, tw, k))
        res = []
        while len(heap) and len(res) < 10:
            num, tw, k = heapq.heappop(heap)
            res.append(tw)
            ptrs[k] -= 1
            if ptrs[k] != -1:
                num, tw = self.tweets[ids[k]][ptrs[k]]
                heapq.heappush(heap, (-num, tw, k))
        return res

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.following[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        if followee_id in self.following[follower_id]:
            self.following[follower_id].remove(followee_id)
