import heapq
from typing import NamedTuple


class Post(NamedTuple):
    time: int
    id: int


class Twitter:
    def __init__(self) -> None:
        self.posts: dict[int, list[Post]] = {}
        self.followed: dict[int, set[int]] = {}
        self.next_time: int = 0

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        post = Post(self.next_time, tweet_id)
        self.next_time += 1
        self.posts.setdefault(user_id, []).append(post)

    def getNewsFeed(self, user_id: int) -> list[int]:
        circle = self.followed.get(user_id, set()) | {user_id}
        active = [self.posts[u] for u in circle if u in self.posts]
        # At most ten authors can appear, namely those who posted last.
        active = heapq.nlargest(10, active, key=lambda ps: ps[-1].time)
        finalists = sorted((p for ps in active for p in ps[-10:]), reverse=True)
        return [p.id for p in finalists[:10]]

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.followed.setdefault(follower_id, set()).add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        if followee_id in self.followed.get(follower_id, ()):
            self.followed[follower_id].remove(followee_id)
