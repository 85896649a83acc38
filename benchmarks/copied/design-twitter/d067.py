from functools import reduce


def newest(xs, ys):
    return sorted(xs + ys, reverse=True)[:10]


class Twitter:
    def __init__(self):
        self.t = 0
        self.said = {}
        self.hears = {}

    def postTweet(self, who, what):
        self.t += 1
        self.said[who] = newest([(self.t, what)], self.said.get(who, []))

    def getNewsFeed(self, who):
        lists = map(lambda w: self.said.get(w, []), self.hears.get(who, frozenset()))
        return [what for (_, what) in reduce(newest, lists, self.said.get(who, []))]

    def follow(self, a, b):
        self.hears[a] = self.hears.get(a, frozenset()) | {b}

    def unfollow(self, a, b):
        self.hears[a] = self.hears.get(a, frozenset()) - {b}
