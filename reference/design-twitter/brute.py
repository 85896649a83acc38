class Twitter:
    def __init__(self) -> None:
        self.posts: list[tuple[int, int]] = []
        self.links: list[tuple[int, int]] = []

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.posts.insert(0, (user_id, tweet_id))

    def getNewsFeed(self, user_id: int) -> list[int]:
        seen = [tweet for by, tweet in self.posts if by == user_id or (user_id, by) in self.links]
        return seen[:10]

    def follow(self, follower_id: int, followee_id: int) -> None:
        if (follower_id, followee_id) not in self.links:
            self.links.append((follower_id, followee_id))

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        if (follower_id, followee_id) in self.links:
            self.links.remove((follower_id, followee_id))
