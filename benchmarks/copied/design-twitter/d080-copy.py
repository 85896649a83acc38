from collections import defaultdict

class Twitter:
    def __init__(self) -> None:
        self.clock = 0
        self.tweets = defaultdict(list)
        self.subs = defaultdict(set)
        self.memo = {}  # saved feeds

    def postTweet(self, uid: int, tid: int) -> None:
        self.clock += 1
        self.tweets[uid].append((self.clock, tid))
        self.memo.clear()

    def getNewsFeed(self, uid: int) -> list[int]:
        if uid in self.memo:
            return list(self.memo[uid])

        piles = [self.tweets[x][-10:]
                 for x in self.subs[uid] | {uid}]
        piles = [p for p in piles if p]

        res = []
        while piles and len(res) < 10:
            top = max(piles, key=lambda p: p[-1])
            res.append(top.pop()[1])
            if not top:
                piles.remove(top)

        self.memo[uid] = res
        return list(res)

    def follow(self, a: int, b: int) -> None:
        self.subs[a].add(b)
        self.memo.pop(a, None)

    def unfollow(self, a: int, b: int) -> None:
        self.subs[a].discard(b)
        self.memo.pop(a, None)
