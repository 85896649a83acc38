from collections import defaultdict
import heapq


class Twitter:
    def __init__(self):
        self.clock = 0  # counts down
        self.posts = defaultdict(list)
        self.subs = defaultdict(set)

    def postTweet(self, user: int, post: int) -> None:
        self.posts[user].append((self.clock, post))
        self.clock -= 1

    def getNewsFeed(self, user: int) -> list[int]:
        """Ten most recent posts."""
        pq = []

        mine = self.posts[user]
        if mine:
            when, post = mine[-1]
            heapq.heappush(pq, (when, post, user, len(mine) - 1))

        for other in self.subs[user]:
            lst = self.posts[other]
            if lst:
                when, post = lst[-1]
                heapq.heappush(pq, (when, post, other, len(lst) - 1))
        feed = []
        while pq and len(feed) < 10:
            when, post, writer, k = heapq.heappop(pq)
            feed.append(post)
            k -= 1
            if k >= 0:
                when, post = self.posts[writer][k]
                heapq.heappush(pq, (when, post, writer, k))
        return feed

    def follow(self, src: int, dst: int) -> None:
        self.subs[src].add(dst)

    def unfollow(self, src: int, dst: int) -> None:
        if dst in self.subs[src]:
            self.subs[src].remove(dst)
