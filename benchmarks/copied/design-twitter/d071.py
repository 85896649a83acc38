from collections import Counter, defaultdict


class Twitter:
    def __init__(self) -> None:
        self.idx = 0
        self.obs = defaultdict(list)
        self.network = defaultdict(set)

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.idx += 1
        self.obs[user_id] += [(tweet_id, self.idx)]

    def getNewsFeed(self, user_id: int) -> list[int]:
        # treat recency as a score and rank on it
        scores = dict(self.obs[user_id][-10:])
        for node in self.network[user_id]:
            scores.update(self.obs[node][-10:])
        return [k for k, v in Counter(scores).most_common(10)]

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.network[follower_id].update([followee_id])

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self.network[follower_id].difference_update([followee_id])
