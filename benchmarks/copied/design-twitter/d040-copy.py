import heapq

class Profile:
    def __init__(self):
        self.subs = set()
        self.posts = []

class Twitter:
    def __init__(self) -> None:
        self.counter = 0
        self.profiles = {}

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.counter += 1
        p = self.get_profile(user_id)
        p.posts.append((self.counter, tweet_id))

    def getNewsFeed(self, user_id: int) -> list[int]:
        me = self.get_profile(user_id)
        pool = me.posts[-10:]
        for s in me.subs:
            pool += s.posts[-10:]
        top = heapq.nlargest(10, pool)
        return [x for c, x in top]

    def follow(self, follower_id: int, followee_id: int) -> None:
        a = self.get_profile(follower_id)
        b = self.get_profile(followee_id)
        a.subs.add(b)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        a = self.get_profile(follower_id)
        b = self.get_profile(followee_id)
        a.subs.discard(b)

    # finds or creates a profile
    def get_profile(self, key):
        p = self.profiles.get(key)
        if p is None:
            p = Profile()
            self.profiles[key] = p
        return p
