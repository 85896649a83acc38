from collections import defaultdict

class Twitter:
    def __init__(self) -> None:
        self.tweets = defaultdict(list)
        self.follows = defaultdict(set)
        self.t = 0

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.t = self.t + 1
        self.tweets[user_id].append((self.t, tweet_id))

    def getNewsFeed(self, user_id: int) -> list[int]:
        result = []
        idx = {}
        for f in self.follows[user_id]:
            idx[f] = len(self.tweets[f]) - 1
        idx[user_id] = len(self.tweets[user_id]) - 1

        for _ in range(10):
            # find who has the latest unread tweet
            latest = 0
            chosen = None
            for f, i in idx.items():
                if i >= 0 and self.tweets[f][i][0] > latest:
                    chosen = f
                    latest = self.tweets[f][i][0]

            if chosen is None: break
            result.append(self.tweets[chosen][idx[chosen]][1])
            idx[chosen] = idx[chosen] - 1

        return result

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.follows[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        if followee_id in self.follows[follower_id]:
            self.follows[follower_id].remove(followee_id)
