import heapq

class Twitter:
    def __init__(self) -> None:
        self.size = 501
        self.posts = [[] for _ in range(self.size)]
        self.follows = [set() for _ in range(self.size)]
        self.seq = 0

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.posts[user_id].append((self.seq, tweet_id))
        self.seq += 1

    def getNewsFeed(self, user_id: int) -> list[int]:
        pq = []
        for u in list(self.follows[user_id]) + [user_id]:
            n = len(self.posts[u])
            if n > 0:
                pq.append((-self.posts[u][n - 1][0], u, n - 1))
        heapq.heapify(pq)

        out = []
        remaining = 10
        while remaining > 0 and pq:
            key, u, j = pq[0]
            out.append(self.posts[u][j][1])
            remaining -= 1
            if j == 0:
                heapq.heappop(pq)  # this user is used up
            else:
                heapq.heapreplace(pq, (-self.posts[u][j - 1][0], u, j - 1))
        return out

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.follows[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self.follows[follower_id].discard(followee_id)
