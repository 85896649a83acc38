from collections import defaultdict, deque
from heapq import nlargest
from itertools import chain
from operator import itemgetter


def make_buffer():
    return deque([], maxlen=10)


class Twitter:
    def __init__(self) -> None:
        self.buffers = defaultdict(make_buffer)
        self.neighbours = defaultdict(set)
        self.epoch = 0

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        sample = dict(id=tweet_id, epoch=self.epoch)
        self.buffers[user_id].append(sample)
        self.epoch += 1

    def getNewsFeed(self, user_id: int) -> list[int]:
        others = [self.buffers[n] for n in self.neighbours[user_id]]
        pooled = chain(self.buffers[user_id], *others)
        top_k = nlargest(10, pooled, key=itemgetter("epoch"))
        return list(map(itemgetter("id"), top_k))

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.neighbours[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self.neighbours[follower_id].discard(followee_id)
