import heapq as hq

class Twitter:
    def __init__(self):
        self.head = [None] * 501
        self.g = [{i} for i in range(501)]
        self.t = 0

    def postTweet(self, u, x):
        self.t -= 1
        self.head[u] = (self.t, x, self.head[u])

    def getNewsFeed(self, u):
        q = [self.head[v] for v in self.g[u] if self.head[v]]
        hq.heapify(q)
        r = []
        while q and len(r) < 10:
            _, x, nx = hq.heappop(q)
            r.append(x)
            if nx: hq.heappush(q, nx)
        return r

    def follow(self, u, v):
        self.g[u].add(v)

    def unfollow(self, u, v):
        self.g[u].discard(v)
