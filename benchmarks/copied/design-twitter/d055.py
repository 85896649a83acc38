import collections
import heapq


class Twitter:
    def __init__(self) -> None:
        self.step = 0
        self.box = collections.defaultdict(collections.deque)
        self.out_edges = collections.defaultdict(set)

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.step -= 1
        self.box[user_id].appendleft((self.step, tweet_id))
        while len(self.box[user_id]) > 10:
            self.box[user_id].pop()

    def getNewsFeed(self, user_id: int) -> list[int]:
        boxes = [self.box[x] for x in self.out_edges[user_id]]
        boxes.append(self.box[user_id])
        pq = []
        for b in boxes:
            if b:
                pq.append((b[0][0], 0, b))
        heapq.heapify(pq)
        ret = []
        while pq and len(ret) < 10:
            _, k, b = heapq.heappop(pq)
            ret.append(b[k][1])
            if k + 1 < len(b):
                heapq.heappush(pq, (b[k + 1][0], k + 1, b))
        return ret

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.out_edges[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self.out_edges[follower_id].discard(followee_id)
