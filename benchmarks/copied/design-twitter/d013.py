from collections import defaultdict, namedtuple
from operator import attrgetter

Row = namedtuple("Row", ["ts", "tweet_id"])


class Twitter:
    def __init__(self) -> None:
        self.data = defaultdict(list)
        self.edges = defaultdict(set)
        self.n_rows = 0

    def tail(self, user, n=10):
        return self.data[user][-n:]

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.data[user_id].append(Row(ts=self.n_rows, tweet_id=tweet_id))
        self.n_rows += 1

    def getNewsFeed(self, user_id: int) -> list[int]:
        # filter -> concat -> sort -> head
        ids = list(self.edges[user_id]) + [user_id]
        frames = [self.tail(i) for i in ids]
        rows = [row for frame in frames for row in frame]
        rows_sorted = sorted(rows, key=attrgetter("ts"), reverse=True)
        return [row.tweet_id for row in rows_sorted[:10]]

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.edges[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self.edges[follower_id].discard(followee_id)
