from collections import defaultdict


class Twitter:
    def __init__(self) -> None:
        self.users = defaultdict(set)
        self.posts = defaultdict(list)
        self.ctr = 0

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.posts[user_id].append((self.ctr, tweet_id))
        self.ctr += 1

    def getNewsFeed(self, user_id: int) -> list[int]:
        mine = self.posts[user_id]
        for u in self.users[user_id]:
            mine += self.posts[u][-10:]
        latest = sorted(mine, key=lambda p: p[0])[-10:]
        latest.reverse()
        return [p[1] for p in latest]

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.users[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        if followee_id in self.users[follower_id]:
            self.users[follower_id].remove(followee_id)

# passes example 2, something odd when calling the feed twice
