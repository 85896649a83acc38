from collections import defaultdict

class Twitter:
    def __init__(self) -> None:
        self.tweets = defaultdict(list)
        self.followers = defaultdict(set)

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.tweets[user_id].append(tweet_id)

    def getNewsFeed(self, user_id: int) -> list[int]:
        feed = list(self.tweets[user_id])
        for f in self.followers[user_id]:
            feed += self.tweets[f]
        # print(feed)
        return sorted(feed, reverse=True)[:10]

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.followers[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self.followers[follower_id].discard(followee_id)
