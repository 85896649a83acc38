from collections import defaultdict, deque


class Twitter:
    def __init__(self) -> None:
        self.recent_tweets = defaultdict(deque)
        self.followed_users = defaultdict(set)
        self.tweet_count = 0

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        """Store the tweet, forgetting anything past the tenth."""
        self.tweet_count += 1
        queue = self.recent_tweets[user_id]
        queue.append((tweet_id, self.tweet_count))
        if len(queue) > 10:
            queue.popleft()

    def getNewsFeed(self, user_id: int) -> list[int]:
        """Return the ten newest visible tweet ids."""
        visible = list(self.recent_tweets[user_id])
        for followed in self.followed_users[user_id]:
            for tweet in self.recent_tweets[followed]:
                visible.append(tweet)
        visible.sort(key=lambda tweet: tweet[1], reverse=True)
        top_ten = visible[:10]
        return [tweet[0] for tweet in top_ten]

    def follow(self, follower_id: int, followee_id: int) -> None:
        """Start following."""
        if follower_id == followee_id:
            return
        self.followed_users[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        """Stop following."""
        self.followed_users[follower_id].discard(followee_id)
