class Twitter:
    def __init__(self):
        self.a = []
        self.f = [1 << i for i in range(501)]  # bitmask

    def postTweet(self, u, t):
        self.a += [(u, t)]

    def getNewsFeed(self, u):
        m = self.f[u]
        return [t for v, t in self.a[::-1] if m >> v & 1][:10]

    def follow(self, u, v):
        self.f[u] |= 1 << v

    def unfollow(self, u, v):
        self.f[u] &= ~(1 << v)
