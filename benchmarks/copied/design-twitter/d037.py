# wrote my own heap, wasn't sure if heapq is allowed
def push(h, x):
    h.append(x)
    i = len(h) - 1
    while i > 0 and h[(i - 1) // 2] < h[i]:
        p = (i - 1) // 2
        h[i], h[p] = h[p], h[i]
        i = p

def pop(h):
    h[0], h[-1] = h[-1], h[0]
    top = h.pop()
    i = 0
    while 2 * i + 1 < len(h):
        c = 2 * i + 1
        if c + 1 < len(h) and h[c + 1] > h[c]:
            c += 1
        if h[i] > h[c]:
            break
        h[i], h[c] = h[c], h[i]
        i = c
    return top

class Twitter:
    def __init__(self):
        self.tw = [[] for i in range(501)]
        self.fl = [set([i]) for i in range(501)]
        self.clk = 0

    def postTweet(self, user_id, tweet_id):
        arr = self.tw[user_id]
        arr.append((self.clk, tweet_id, user_id, len(arr)))
        self.clk += 1

    def getNewsFeed(self, user_id):
        h = []
        for u in self.fl[user_id]:
            if len(self.tw[u]) != 0:
                push(h, self.tw[u][-1])
        ret = []
        while len(h) != 0 and len(ret) < 10:
            e = pop(h)
            ret.append(e[1])
            if e[3] != 0:
                push(h, self.tw[e[2]][e[3] - 1])
        return ret

    def follow(self, follower_id, followee_id):
        self.fl[follower_id].add(followee_id)

    def unfollow(self, follower_id, followee_id):
        self.fl[follower_id].discard(followee_id)
