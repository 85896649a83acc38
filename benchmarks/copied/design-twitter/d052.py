from heapq import heappush, heappop


class Twitter:
    def __init__(self) -> None:
        self.records = []  # (tweet id, index of same user's previous tweet)
        self.newest = {}
        self.links = {}

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.records.append((tweet_id, self.newest.get(user_id, -1)))
        self.newest[user_id] = len(self.records) - 1

    def getNewsFeed(self, user_id: int) -> list[int]:
        pending = []
        for who in self.links.get(user_id, set()) | {user_id}:
            if who in self.newest:
                heappush(pending, -self.newest[who])
        shown = []
        while pending and len(shown) < 10:
            tweet, before = self.records[-heappop(pending)]
            shown.append(tweet)
            if before != -1:
                heappush(pending, -before)
        return shown

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.links.setdefault(follower_id, set()).add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self.links.setdefault(follower_id, set()).discard(followee_id)
