import heapq


class Twitter:
    def __init__(self) -> None:
        self.clk = 0
        self.subs = {}
        self.posts = {}

    def follow(self, a: int, b: int) -> None:
        if a not in self.subs:
            self.subs[a] = set()
        self.subs[a].add(b)

    def unfollow(self, a: int, b: int) -> None:
        if a not in self.subs or b not in self.subs[a]:
            return
        self.subs[a].remove(b)

    def postTweet(self, uid: int, tid: int) -> None:
        if uid not in self.posts:
            self.posts[uid] = []
        pair = (self.clk, tid)
        self.posts[uid].insert(0, pair)  # front = newest
        self.clk = self.clk + 1

    def sources(self, uid):
        ids = [uid]
        if uid in self.subs:
            ids += [s for s in self.subs[uid]]
        return ids

    def getNewsFeed(self, uid: int) -> list[int]:
        res = []
        pq = []
        for s in self.sources(uid):
            if s not in self.posts:
                continue
            p = self.posts[s][0]
            heapq.heappush(pq, (-p[0], p[1], s, 0))
        for _ in range(10):
            if len(pq) == 0:
                break
            e = heapq.heappop(pq)
            k = e[3] + 1
            res.append(e[1])
            if len(self.posts[e[2]]) > k:
                p = self.posts[e[2]][k]
                heapq.heappush(pq, (-p[0], p[1], e[2], k))
        return res
