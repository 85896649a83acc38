MAXU = 501

class Twitter:
    def __init__(self):
        self.adj = [[0] * MAXU for i in range(MAXU)]
        self.last = [-1] * MAXU
        self.prev = []
        self.val = []
        self.n = 0

    def postTweet(self, uid, tid):
        self.val.append(tid)
        self.prev.append(self.last[uid])
        self.last[uid] = self.n
        self.n += 1

    def getNewsFeed(self, uid):
        ptr = [self.last[uid]]
        for i in range(1, MAXU):
            if self.adj[uid][i] == 1:
                ptr.append(self.last[i])
        out = []
        for k in range(10):
            m = 0
            for i in range(len(ptr)):
                if ptr[i] > ptr[m]:
                    m = i
            if ptr[m] == -1:
                break
            out.append(self.val[ptr[m]])
            ptr[m] = self.prev[ptr[m]]
        return out

    def follow(self, a, b):
        self.adj[a][b] = 1

    def unfollow(self, a, b):
        self.adj[a][b] = 0
