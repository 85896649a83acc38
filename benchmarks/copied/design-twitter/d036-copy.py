from collections import defaultdict, deque

class Twitter:
    def __init__(self) -> None:
        self.latest = defaultdict(deque)
        self.friends = defaultdict(set)
        self.clock = 0

    # add a tweet (max 10 kept)
    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.clock = self.clock + 1
        dq = self.latest[user_id]
        dq.append((tweet_id, self.clock))
        if len(dq) > 10: dq.popleft()

    # build the feed
    def getNewsFeed(self, user_id: int) -> list[int]:
        pool = list(self.latest[user_id])
        for fr in self.friends[user_id]:
            for t in self.latest[fr]:
                pool.append(t)

        pool.sort(key=lambda t: t[1], reverse=True)
        best = pool[:10]
        return [t[0] for t in best]

    def follow(self, follower_id: int, followee_id: int) -> None:
        if follower_id == followee_id: return
        self.friends[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self.friends[follower_id].discard(followee_id)
