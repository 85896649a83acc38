from collections import defaultdict
import heapq


class Twitter:
    def __init__(self) -> None:
        self.following = defaultdict(set)  # user -> who they follow
        self.posts = defaultdict(list)  # user -> (time, id)
        self.time = 0

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.time += 1
        self.posts[user_id].append((self.time, tweet_id))

    def getNewsFeed(self, user_id: int) -> list[int]:
        heap = []
        for u in self.following[user_id] | {user_id}:
            if self.posts[u]:
                idx = len(self.posts[u]) - 1
                t, tid = self.posts[u][idx]
                heap.append((-t, tid, u, idx))
        heapq.heapify(heap)

        feed = []
        for _ in range(10):
            if not heap:
                break
            _, tid, u, idx = heapq.heappop(heap)
            feed.append(tid)
            # replace it with that user's previous tweet
            if idx > 0:
                t, older = self.posts[u][idx - 1]
                heapq.heappush(heap, (-t, older, u, idx - 1))
        return feed

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.following[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self.following[follower_id].discard(followee_id)
