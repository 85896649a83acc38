import heapq


class Twitter:
    def __init__(self) -> None:
        self.posts = {}
        self.follow_sets = {}
        self.post_no = 0

    def _check(self, uid):
        if not 1 <= uid <= 500:
            raise ValueError(f"bad user id {uid}")
        self.posts.setdefault(uid, [])
        self.follow_sets.setdefault(uid, set())

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self._check(user_id)
        self.post_no += 1
        self.posts[user_id].append((self.post_no, tweet_id))

    def getNewsFeed(self, user_id: int) -> list[int]:
        self._check(user_id)
        candidates = []
        for uid in [user_id] + list(self.follow_sets[user_id]):
            i = len(self.posts[uid]) - 1
            if i >= 0:
                no, tid = self.posts[uid][i]
                candidates.append((-no, i, uid, tid))
        heapq.heapify(candidates)
        news = []
        while len(news) < 10 and len(candidates) > 0:
            no, i, uid, tid = heapq.heappop(candidates)
            news.append(tid)
            if i - 1 >= 0:
                no, tid = self.posts[uid][i - 1]
                heapq.heappush(candidates, (-no, i - 1, uid, tid))
        assert len(news) <= 10
        return news

    def follow(self, follower_id: int, followee_id: int) -> None:
        self._check(follower_id)
        self._check(followee_id)
        if follower_id == followee_id:
            raise ValueError("cannot follow yourself")
        self.follow_sets[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self._check(follower_id)
        self.follow_sets[follower_id].discard(followee_id)
