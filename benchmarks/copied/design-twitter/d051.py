from collections import defaultdict, deque

class Twitter:
    def __init__(self) -> None:
        self.stream = deque()
        self.rel = defaultdict(set)

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.stream.appendleft((tweet_id, user_id))

    def getNewsFeed(self, user_id: int) -> list[int]:
        # TODO make faster
        ok = self.rel[user_id] | {user_id}
        res = []
        for t, u in self.stream:
            if u not in ok:
                continue
            res.append(t)
            if len(res) > 9:
                break
        return res

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.rel[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self.rel[follower_id].discard(followee_id)
