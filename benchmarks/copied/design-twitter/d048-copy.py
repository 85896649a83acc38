FEED = 10
USERS = 500


class Twitter:

    def __init__(self):
        self.clock = 0
        self.following = [set() for x in range(USERS + 1)]
        self.posted = [0] * (USERS + 1)
        self.slots = []
        for x in range(USERS + 1):
            self.slots.append([None] * FEED)

    def follow(self, a, b):
        self.following[a].add(b)

    def unfollow(self, a, b):
        if b not in self.following[a]:
            return
        self.following[a].remove(b)

    def postTweet(self, who, tweet):
        """Overwrites the oldest slot."""
        where = self.posted[who] % FEED
        self.slots[who][where] = (self.clock, tweet)
        self.clock = self.clock + 1
        self.posted[who] = self.posted[who] + 1

    def getNewsFeed(self, who):
        feed = []
        pool = []
        for s in range(min(FEED, self.posted[who])):
            pool.append(self.slots[who][s])
        for other in self.following[who]:
            used = min(FEED, self.posted[other])
            for s in range(used):
                pool.append(self.slots[other][s])
        pool.sort()

        for p in range(len(pool) - 1, -1, -1):
            if len(feed) >= FEED:
                break
            feed.append(pool[p][1])
        return feed
