class Twitter:

    def __init__(self) -> None:
        self.all_posts = []
        self.audience = {}

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.all_posts.append({
            "by": user_id,
            "id": tweet_id,
        })

    def getNewsFeed(self, user_id: int) -> list[int]:
        feed = []
        # newest are at the end
        for post in reversed(self.all_posts):
            if user_id == post["by"] or (post["by"] in self.audience
                                         and user_id in self.audience[post["by"]]):
                feed.append(post["id"])
                if len(feed) == 10:
                    break
        return feed

    def follow(self, fan: int, star: int) -> None:
        if star not in self.audience:
            self.audience[star] = set()

        self.audience[star].add(fan)

    def unfollow(self, fan: int, star: int) -> None:
        if star in self.audience:
            self.audience[star].discard(fan)
