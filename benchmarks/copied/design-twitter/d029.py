from collections import defaultdict


class Twitter:
    # push model: feeds are kept ready, and rebuilt when follows change
    def __init__(self) -> None:
        self.own = defaultdict(list)
        self.fans = defaultdict(set)
        self.idols = defaultdict(set)
        self.feed = defaultdict(list)
        self.seq = 0

    def rebuild(self, u):
        rows = self.own[u][-10:]
        for v in self.idols[u]:
            rows += self.own[v][-10:]
        self.feed[u] = sorted(rows)[-10:]

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.seq += 1
        entry = (self.seq, tweet_id)
        self.own[user_id].append(entry)
        self.feed[user_id].append(entry)
        for fan in self.fans[user_id]:
            self.feed[fan].append(entry)

    def getNewsFeed(self, user_id: int) -> list[int]:
        return [t for s, t in reversed(self.feed[user_id][-10:])]

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.fans[followee_id].add(follower_id)
        self.idols[follower_id].add(followee_id)
        self.rebuild(follower_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        if followee_id not in self.idols[follower_id]:
            return
        self.fans[followee_id].remove(follower_id)
        self.idols[follower_id].remove(followee_id)
        self.rebuild(follower_id)
