from collections import defaultdict


class Twitter:
    def __init__(self) -> None:
        self.ids = []
        self.mine = defaultdict(list)
        self.circle = {}

    def circle_of(self, user):
        return self.circle.setdefault(user, {user})

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.ids.append(tweet_id)
        self.mine[user_id].append(len(self.ids) - 1)

    def getNewsFeed(self, user_id: int) -> list[int]:
        # worst case 500 * 10 ints, sorting those is fine
        order = sorted(i for u in self.circle_of(user_id) for i in self.mine[u][-10:])
        return [self.ids[i] for i in reversed(order[-10:])]

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.circle_of(follower_id).add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self.circle_of(follower_id).discard(followee_id)
