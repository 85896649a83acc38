import heapq
import itertools
from collections import defaultdict


class Twitter:
    def __init__(self) -> None:
        self.counter = itertools.count()
        self.timeline = defaultdict(list)
        self.following = defaultdict(set)

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        stamp = next(self.counter)
        self.timeline[user_id].append((stamp, tweet_id))

    def getNewsFeed(self, user_id: int) -> list[int]:
        authors = self.following[user_id].union({user_id})
        iterators = [reversed(self.timeline[a]) for a in authors]
        newest = heapq.merge(*iterators, key=lambda tw: tw[0], reverse=True)
        return [tw[1] for tw in itertools.islice(newest, 10)]

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.following[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self.following[follower_id].discard(followee_id)


if __name__ == "__main__":
    app = Twitter()
    app.follow(4, 9)
    app.postTweet(9, 62)
    assert app.getNewsFeed(4) == [62]
    app.unfollow(4, 9)
    assert app.getNewsFeed(4) == []
    print("ok")
