import heapq


class Twitter:
    def __init__(self) -> None:
        self.count = 0
        self.posts = {}
        self.follows = {}

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.count -= 1
        self.posts.setdefault(user_id, []).append((self.count, tweet_id))

    def getNewsFeed(self, user_id: int) -> list[int]:
        heap = []
        for author in [user_id, *self.follows.get(user_id, ())]:
            if author in self.posts:
                index = len(self.posts[author]) - 1
                stamp, tweet = self.posts[author][index]
                heap.append((stamp, tweet, author, index))
        heapq.heapify(heap)

        feed = []
        while heap and len(feed) < 10:
            stamp, tweet, who, index = heapq.heappop(heap)
            feed.append(tweet)
            if index > 0:
                stamp, tweet = self.posts[who][index - 1]
                heapq.heappush(heap, (stamp, tweet, author, index - 1))
        return feed

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.follows.setdefault(follower_id, set()).add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        if followee_id in self.follows.get(follower_id, ()):
            self.follows[follower_id].remove(followee_id)
