class Twitter:
    def __init__(self) -> None:
        self.timeline = []
        self.followers = {}  # author -> people who follow them

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.timeline.append({"user": user_id, "tweet": tweet_id})

    def can_see(self, reader, author):
        if reader == author:
            return True
        return author in self.followers and reader in self.followers[author]

    def getNewsFeed(self, user_id: int) -> list[int]:
        found = []
        for i in range(len(self.timeline) - 1, -1, -1):
            record = self.timeline[i]
            if self.can_see(user_id, record["user"]):
                found.append(record["tweet"])
                if len(found) == 10:
                    break
        return found

    def follow(self, follower_id: int, followee_id: int) -> None:
        if followee_id not in self.followers:
            self.followers[followee_id] = set()
        self.followers[followee_id].add(follower_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        if followee_id in self.followers:
            self.followers[followee_id].discard(follower_id)
