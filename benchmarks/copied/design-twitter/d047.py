import numpy as np


class Twitter:
    def __init__(self) -> None:
        # adjacency matrix, diagonal is on so you see yourself
        self.A = np.eye(501, dtype=bool)
        self.authors = np.zeros(30000, dtype=int)
        self.ids = np.zeros(30000, dtype=int)
        self.size = 0

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.authors[self.size] = user_id
        self.ids[self.size] = tweet_id
        self.size += 1

    def getNewsFeed(self, user_id: int) -> list[int]:
        mask = self.A[user_id][self.authors[:self.size]]
        idx = np.flatnonzero(mask)[-10:]
        return self.ids[idx][::-1].tolist()

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.A[follower_id, followee_id] = True

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self.A[follower_id, followee_id] = False
