import heapq
from collections import defaultdict

class Twitter:
    def __init__(self) -> None:
        self.clock = 0
        self.history = defaultdict(list)
        self.subs = defaultdict(set)
        self.calls = 0

    def follow(self, a: int, b: int) -> None:
        self.subs[a].add(b)

    def unfollow(self, a: int, b: int) -> None:
        self.subs[a].discard(b)

    def make_item(self, who, pos):
        """Heap item for one tweet."""
        when, ident = self.history[who][pos]
        return (-when, ident, who, pos)

    def getNewsFeed(self, uid: int) -> list[int]:
        answer = []
        queue = []
        group = self.subs[uid] | {uid}
        for who in group:
            if not self.history[who]:
                continue
            queue.append(self.make_item(who, len(self.history[who]) - 1))
        heapq.heapify(queue)
        while queue and len(answer) < 10:
            neg, ident, who, pos = heapq.heappop(queue)
            if 0 < pos:
                heapq.heappush(queue, self.make_item(who, pos - 1))
            answer.append(ident)
        return answer

    def postTweet(self, uid: int, ident: int) -> None:
        self.clock = self.clock + 1
        record = (self.clock, ident)
        self.history[uid].append(record)
