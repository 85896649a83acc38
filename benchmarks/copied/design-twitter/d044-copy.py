from collections import defaultdict
import heapq

class Twitter:
    def __init__(self) -> None:
        self.time = 0
        self.friends = defaultdict(set)
        self.posts = defaultdict(list)

    def getNewsFeed(self, user_id: int) -> list[int]:
        result = []
        group = self.friends[user_id].copy()
        group.add(user_id)

        # latest post of each person
        pq = []
        for g in group:
            if self.posts[g]:
                last = len(self.posts[g]) - 1
                t, pid = self.posts[g][last]
                pq.append((-t, pid, g, last))
        heapq.heapify(pq)

        while len(result) < 10 and pq:
            neg, pid, g, k = heapq.heappop(pq)
            result.append(pid)
            if k == 0:
                continue
            t, pid = self.posts[g][k - 1]
            heapq.heappush(pq, (-t, pid, g, k - 1))

        return result

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.time = self.time + 1
        self.posts[user_id].append((self.time, tweet_id))

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self.friends[follower_id].discard(followee_id)

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.friends[follower_id].add(followee_id)
