def index_of_newest(items, start):
    best = start
    k = start + 1
    while k < len(items):
        if items[best][0] < items[k][0]:
            best = k
        k = k + 1
    return best


class Twitter:
    def __init__(self) -> None:
        self.clock = 0
        self.following = {}
        self.tweets = {}

    def follow(self, follower_id: int, followee_id: int) -> None:
        group = self.following.get(follower_id, set())
        self.following[follower_id] = group
        group.add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        group = self.following.get(follower_id, set())
        if followee_id not in group:
            return
        group.remove(followee_id)

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        lst = self.tweets.get(user_id, [])
        self.clock = self.clock + 1
        lst.append((self.clock, tweet_id))
        if 10 < len(lst):  # drop the oldest
            del lst[0]
        self.tweets[user_id] = lst

    def getNewsFeed(self, user_id: int) -> list[int]:
        group = self.following.get(user_id, set())
        items = []
        for u in self.tweets:
            if u in group or u == user_id:
                items.extend(self.tweets[u])

        n = min(10, len(items))
        for p in range(n):
            q = index_of_newest(items, p)
            items[p], items[q] = items[q], items[p]

        feed = []
        for p in range(n):
            feed.append(items[p][1])
        return feed
