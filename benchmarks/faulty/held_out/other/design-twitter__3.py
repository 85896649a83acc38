from collections import deque


class User:
    def __init__(self):
        self.latest = deque(maxlen=10)
        self.sees = {self}


class Twitter:
    def __init__(self):
        self.users = [User() for _ in range(501)]
        self.log = []

    def postTweet(self, u, t):
        self.users[u].latest.append(len(self.log))
        self.log.append(t)

    def getNewsFeed(self, u):
        ids = []
        for other in self.users[u].sees:
            ids += other.latest
        ids.sort(reverse=True)
        return [self.log[i] for i in ids[:10]]

    def follow(self, a, b):
        self.users[a].sees.add(self.users[b])

    def unfollow(self, a, b):
        self.users[a].sees.remove(self.users[b])
