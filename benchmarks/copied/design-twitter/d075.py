from collections import defaultdict


class Twitter:

    def __init__(self) -> None:
        # counter that works as a clock
        self.counter = 0
        # who each user follows
        self.following = defaultdict(set)
        # what each user tweeted
        self.tweets = defaultdict(list)

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        # save the tweet and its time
        self.tweets[user_id].append((self.counter, tweet_id))
        # move the clock on
        self.counter += 1

    def getNewsFeed(self, user_id: int) -> list[int]:
        all_tweets = []
        # tweets from the followees
        for followee in self.following[user_id]:
            all_tweets.extend(self.tweets[followee])
        # and the user's own
        all_tweets.extend(self.tweets[user_id])
        # newest first
        all_tweets.sort(key=lambda x: x[0], reverse=True)
        result = []
        for time, tweet_id in all_tweets[:10]:
            result.append(tweet_id)
        return result

    def follow(self, follower_id: int, followee_id: int) -> None:
        # a set ignores duplicates
        self.following[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        # check first or it crashes
        if followee_id in self.following[follower_id]:
            self.following[follower_id].remove(followee_id)
