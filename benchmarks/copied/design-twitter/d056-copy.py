class Twitter:
    def __init__(self) -> None:
        self.postsOf = {}
        self.friendsOf = {}
        self.stamp = 0


    def postTweet(self, uid: int, tid: int) -> None:
        if uid not in self.postsOf:
            self.postsOf[uid] = {}
        self.postsOf[uid][self.stamp] = tid  # keyed by time
        self.stamp += 1


    def gather(self, uid):
        pool = {}
        if uid in self.postsOf:
            pool.update(self.postsOf[uid])
        if uid in self.friendsOf:
            for fr in self.friendsOf[uid]:
                if fr in self.postsOf:
                    pool.update(self.postsOf[fr])
        return pool


    def getNewsFeed(self, uid: int) -> list[int]:
        pool = self.gather(uid)
        res = []
        while len(pool) > 0 and len(res) < 10:
            newest = max(pool)
            res.append(pool[newest])
            del pool[newest]
        return res


    def follow(self, a: int, b: int) -> None:
        if a not in self.friendsOf:
            self.friendsOf[a] = set([b])
        else:
            self.friendsOf[a].add(b)


    def unfollow(self, a: int, b: int) -> None:
        try:
            self.friendsOf[a].remove(b)
        except KeyError:
            pass  # wasn't following
