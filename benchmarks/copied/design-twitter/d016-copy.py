class Twitter:
    def __init__(self) -> None:
        self.time = 0
        self.follows = [set() for n in range(501)]
        self.latest = [[] for n in range(501)]

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.follows[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self.follows[follower_id].discard(followee_id)

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.time = self.time + 1
        self.latest[user_id] = ([(self.time, tweet_id)]
                                + self.latest[user_id][:9])

    def getNewsFeed(self, user_id: int) -> list[int]:
        feed = self.latest[user_id]
        for other in self.follows[user_id]:
            feed = combine(feed, self.latest[other])
        return [e[1] for e in feed]

# merge step of merge sort
def combine(left, right):
    res = []
    l = 0
    r = 0
    while len(res) < 10 and (l < len(left) or r < len(right)):
        if r == len(right) or (l < len(left) and left[l] > right[r]):
            res.append(left[l])
            l = l + 1
        else:
            res.append(right[r])
            r = r + 1
    return res
