from heapq import heappush, heappop

class Twitter:

    def __init__(self) -> None:
        self.chain = []
        self.last_of = {}
        self.following = {}
        self.user_count = 0

    def postTweet(self, uid: int, tid: int) -> None:
        # remember where the earlier one was
        self.chain.append((tid, self.last_of.get(uid, -1)))
        self.last_of[uid] = len(self.chain) - 1

    def getNewsFeed(self, uid: int) -> list[int]:
        h = []
        seen = set()
        for x in self.following.get(uid, set()) | {uid}:
            if x in self.last_of:
                heappush(h, -self.last_of[x])

        res = []
        while h and len(res) < 10:
            tid, prev = self.chain[-heappop(h)]
            res.append(tid)
            if prev != -1:  # -1 means no more
                heappush(h, -prev)

        return res

    def total_tweets(self):
        return len(self.chain)

    def follow(self, a: int, b: int) -> None:
        self.following.setdefault(a, set()).add(b)

    def unfollow(self, a: int, b: int) -> None:
        self.following.setdefault(a, set()).discard(b)
