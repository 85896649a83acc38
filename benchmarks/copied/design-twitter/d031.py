from collections import defaultdict
import heapq

class Twitter:
    def __init__(self) -> None:
        self.follow_map = defaultdict(set)
        self.tweet_map = defaultdict(list)
        self.time = 0

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.time -= 1
        self.tweet_map[user_id].append((self.time, tweet_id))

    def getNewsFeed(self, user_id: int) -> list[int]:
        heap = []
        self.follow(user_id, user_id)  # you see your own tweets

        for followee in self.follow_map[user_id]:
            tweets = self.tweet_map[followee]
            if len(tweets) > 0:
                heapq.heappush(heap, (*tweets[-1], followee, -1))

        result = []
        while len(result) < 10 and heap:
            time, tweet, followee, i = heapq.heappop(heap)
            result.append(tweet)
            tweets = self.tweet_map[followee]
            if -i < len(tweets):
                heapq.heappush(heap, (*tweets[i - 1], followee, i - 1))
        return result

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.follow_map[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self.follow_map[follower_id].discard(followee_id)
