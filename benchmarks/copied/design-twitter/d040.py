import heapq


class User:
    def __init__(self):
        self.tweets = []
        self.following = set()

    def last_ten(self):
        return self.tweets[-10:]


class Twitter:
    def __init__(self) -> None:
        self.users = {}
        self.time = 0

    def _lookup(self, uid):
        user = self.users.get(uid)
        if user is None:
            user = User()
            self.users[uid] = user
        return user

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.time += 1
        self._lookup(user_id).tweets.append((self.time, tweet_id))

    def getNewsFeed(self, user_id: int) -> list[int]:
        reader = self._lookup(user_id)
        options = reader.last_ten()
        # following holds User objects, not ids
        for writer in reader.following:
            options += writer.last_ten()
        return [tid for when, tid in heapq.nlargest(10, options)]

    def follow(self, follower_id: int, followee_id: int) -> None:
        self._lookup(follower_id).following.add(self._lookup(followee_id))

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self._lookup(follower_id).following.discard(self._lookup(followee_id))
