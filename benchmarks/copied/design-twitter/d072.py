from collections import defaultdict
import heapq


class Twitter:
    def __init__(self) -> None:
        self.tick = 0
        self.tweets = defaultdict(list)
        self.follows = defaultdict(set)

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.tick += 1
        self.tweets[user_id].append((self.tick, tweet_id))

    def getNewsFeed(self, user_id: int) -> list[int]:
        everyone = list(self.follows[user_id]) + [user_id]
        keep = []
        for person in everyone:
            posts = self.tweets[person]
            j = len(posts) - 1
            taken = 0
            while j >= 0 and taken < 10:
                heapq.heappush(keep, posts[j])
                if len(keep) > 10:
                    heapq.heappop(keep)
                j -= 1
                taken += 1
        # comes out oldest first so fill from the back
        feed = [0] * len(keep)
        for slot in range(len(keep) - 1, -1, -1):
            feed[slot] = heapq.heappop(keep)[1]
        return feed

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.follows[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self.follows[follower_id].discard(followee_id)
