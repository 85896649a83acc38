import time

class Twitter:
    def __init__(self) -> None:
        self.tweets = {}
        self.follows = {}

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        old = self.tweets.get(user_id, [])
        old.append((time.time(), tweet_id))
        self.tweets[user_id] = old

    def getNewsFeed(self, user_id: int) -> list[int]:
        all_tweets = []
        for x in self.follows.get(user_id, []) + [user_id]:
            all_tweets = all_tweets + self.tweets.get(x, [])[-10:]
        all_tweets = sorted(all_tweets)[::-1]
        final = []
        for x in all_tweets[:10]:
            final.append(x[1])
        return final

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.follows[follower_id] = self.follows.get(follower_id, []) + [followee_id]

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self.follows[follower_id] = [x for x in self.follows.get(follower_id, []) if x != followee_id]
