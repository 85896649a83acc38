from bisect import insort
from collections import defaultdict


class Twitter:
    def __init__(self) -> None:
        self.age = 0
        self.posted = defaultdict(list)
        self.reads = defaultdict(set)

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.age -= 1
        self.posted[user_id].append((self.age, tweet_id))

    def getNewsFeed(self, user_id: int) -> list[int]:
        # invariant: shortlist is sorted and has <= 10 entries
        shortlist = []
        for source in self.reads[user_id] | {user_id}:
            for entry in reversed(self.posted[source]):
                if len(shortlist) == 10 and entry > shortlist[-1]:
                    break
                insort(shortlist, entry)
                del shortlist[10:]
        return [entry[1] for entry in shortlist]

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.reads[follower_id] |= {followee_id}

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self.reads[follower_id] -= {followee_id}
