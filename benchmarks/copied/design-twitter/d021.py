from typing import List
from collections import defaultdict
import heapq

class Twitter:

    def __init__(self):
        self.followees = defaultdict(set)
        self.tweets = defaultdict(list)
        self.timer = 0

    # Time: O(1)
    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.tweets[user_id].append((self.timer, tweet_id))
        self.timer += 1

    # Time: O(k log k), Space: O(k)
    def getNewsFeed(self, user_id: int) -> List[int]:
        max_heap = []
        users = list(self.followees[user_id])
        users.append(user_id)

        for user in users:
            user_tweets = self.tweets[user]
            if not user_tweets:
                continue
            time, tweet = user_tweets[-1]
            heapq.heappush(max_heap, (-time, tweet, user, len(user_tweets) - 2))

        output = []
        while max_heap:
            _, tweet, user, nxt = heapq.heappop(max_heap)
            output.append(tweet)
            if len(output) == 10:
                return output
            if nxt >= 0:
                time, tweet = self.tweets[user][nxt]
                heapq.heappush(max_heap, (-time, tweet, user, nxt - 1))
        return output

    def follow(self, follower_id: int, followee_id: int) -> None:
        if follower_id != followee_id:
            self.followees[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self.followees[follower_id].discard(followee_id)
