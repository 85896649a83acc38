class Twitter:

    def __init__(self) -> None:
        self.tweet_log = {}
        self.following = {}
        self.clock = 0

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.clock = self.clock + 1
        # first tweet needs a new list
        if user_id not in self.tweet_log:
            self.tweet_log[user_id] = [[self.clock, tweet_id]]
        else:
            self.tweet_log[user_id].append([self.clock, tweet_id])

    def getNewsFeed(self, user_id: int) -> list[int]:
        ids = [user_id]
        if user_id in self.following:
            ids = ids + self.following[user_id]

        merged = []
        for i in ids:
            if i in self.tweet_log:
                for tw in self.tweet_log[i]:
                    merged.append(tw)

        merged.sort()
        merged.reverse()

        feed = []
        for tw in merged:
            if 10 > len(feed):
                feed.append(tw[1])
        return feed

    def follow(self, a: int, b: int) -> None:
        if a not in self.following:
            self.following[a] = []
        if b not in self.following[a]:  # no duplicates
            self.following[a].append(b)

    def unfollow(self, a: int, b: int) -> None:
        if a in self.following:
            if b in self.following[a]:
                self.following[a].remove(b)
