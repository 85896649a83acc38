import heapq

class Twitter:
    def __init__(self) -> None:
        self.t = 0
        self.tweets = {}
        self.following = {}

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.t += 1
        self.tweets.setdefault(user_id, []).append((self.t, tweet_id))

    def getNewsFeed(self, user_id: int) -> list[int]:
        users = set(self.following.get(user_id, ()))
        users.add(user_id)
        h = []
        for u in users:
            lst = self.tweets.get(u)
            if lst:
                heapq.heappush(h, (-lst[-1][0], u, len(lst) - 1))
        feed = []
        while h and len(feed) < 10:
            _, u, i = heapq.heappop(h)
            feed.append(self.tweets[u][i][1])
            if i > 0:
                heapq.heappush(h, (-self.tweets[u][i - 1][0], u, i - 1))
        return feed

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.following.setdefault(follower_id, set()).add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self.following.get(follower_id, set()).discard(followee_id)


if __name__ == "__main__":
    tw = Twitter()
    tw.postTweet(7, 40)
    tw.postTweet(3, 90)
    tw.follow(3, 7)
    print(tw.getNewsFeed(3))
