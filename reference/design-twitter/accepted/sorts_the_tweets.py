from collections import defaultdict


class Twitter:
    def __init__(self) -> None:
        self.clock = 0
        self.tweets: defaultdict[int, list[tuple[int, int]]] = defaultdict(list)
        self.followed: defaultdict[int, set[int]] = defaultdict(set)

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.clock += 1
        self.tweets[user_id].append((self.clock, tweet_id))

    def getNewsFeed(self, user_id: int) -> list[int]:
        feed = list(self.tweets[user_id])
        for author in self.followed[user_id]:
            feed += self.tweets[author]
        feed.sort(key=lambda tweet: -tweet[0])
        return [tweet_id for _, tweet_id in feed[:10]]

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.followed[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self.followed[follower_id].discard(followee_id)
