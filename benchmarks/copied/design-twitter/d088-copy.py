import heapq


class Twitter:

    def __init__(self) -> None:
        self.tick = 0
        self.accounts = {}

    def dump(self):
        for k in self.accounts:
            print(k, self.accounts[k])

    def follow(self, a: int, b: int) -> None:
        if a not in self.accounts:
            self.accounts[a] = {"tw": [], "subs": set()}
        if b not in self.accounts:
            self.accounts[b] = {"tw": [], "subs": set()}
        self.accounts[a]["subs"].add(b)

    def unfollow(self, a: int, b: int) -> None:
        if a not in self.accounts:
            return
        self.accounts[a]["subs"].discard(b)

    def postTweet(self, uid: int, tid: int) -> None:
        self.tick = self.tick - 1
        if uid not in self.accounts:
            self.accounts[uid] = {"tw": [], "subs": set()}
        self.accounts[uid]["tw"].append((self.tick, tid))

    def getNewsFeed(self, uid: int) -> list[int]:
        res = []
        if uid in self.accounts:
            acc = self.accounts[uid]
            pq = acc["tw"][-10:]
            # add what the others wrote
            for s in acc["subs"]:
                recent = self.accounts[s]["tw"][-10:]
                pq.extend(recent)
            heapq.heapify(pq)
            while len(res) < 10 and pq:
                res.append(heapq.heappop(pq)[1])
        return res
