from collections import defaultdict


class Twitter:
    def __init__(self) -> None:
        self.stamp = 0
        self.wall = defaultdict(list)
        self.watching = defaultdict(set)

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.stamp += 1
        self.wall[user_id].append((self.stamp, tweet_id))

    def getNewsFeed(self, user_id: int) -> list[int]:
        # one pointer per person, pick the newest ten times
        pointer = {u: len(self.wall[u]) - 1 for u in self.watching[user_id]}
        pointer[user_id] = len(self.wall[user_id]) - 1
        news = []
        while len(news) < 10:
            best_user = None
            best_time = 0
            for u, p in pointer.items():
                if p >= 0 and self.wall[u][p][0] > best_time:
                    best_time = self.wall[u][p][0]
                    best_user = u
            if best_user is None:
                break
            news.append(self.wall[best_user][pointer[best_user]][1])
            pointer[best_user] -= 1
        return news

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.watching[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        if followee_id in self.watching[follower_id]:
            self.watching[follower_id].remove(followee_id)
