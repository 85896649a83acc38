import heapq
from collections import defaultdict


class Twitter:
    def __init__(self) -> None:
        self.tweets = defaultdict(list)
        self.following = defaultdict(set)
        self.clock = 0

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.tweets[user_id].append((self.clock, tweet_id))
        self.clock += 1

    def getNewsFeed(self, user_id: int) -> list[int]:
        lists = [self.tweets[u] for u in self.following[user_id] | {user_id} if self.tweets[u]]
        heap = [(-l[-1][0], row, len(l) - 1) for row, l in enumerate(lists)]
        heapq.heapify(heap)
        out = []
        while heap and len(out) < 10:
            neg, row, col = heapq.heappop(heap)
            out.append(lists[row][col][1])
            col -= 1
            if col >= 0:
                heapq.heappush(heap, (-lists[row][col][0], row, col))
        return out

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.following[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self.following[follower_id].discard(followee_id)
