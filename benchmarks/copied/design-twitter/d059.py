class Twitter:
    def __init__(self):
        self.p = [[] for _ in range(505)]
        self.f = [{i} for i in range(505)]
        self.c = 0
    def postTweet(self, u, t):
        self.c += 1
        self.p[u].append(self.c << 14 | t)  # t < 2^14
    def getNewsFeed(self, u):
        a = []
        for v in self.f[u]: a += self.p[v][-10:]
        a.sort()
        return [x & 16383 for x in a[:-11:-1]]
    def follow(self, u, v):
        self.f[u].add(v)
    def unfollow(self, u, v):
        self.f[u].discard(v)
