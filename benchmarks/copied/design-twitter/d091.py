from collections import defaultdict
import heapq

class Twitter:
    def __init__(self) -> None:
        self.followers = defaultdict(set)
        self.tweets = defaultdict(list)
        self.time = 0

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.time += 1
        self.tweets[user_id].append([self.time, tweet_id])

    def getNewsFeed(self, user_id: int) -> list[int]:
        ans, maxheap = [], []
        people = self.followers[user_id]
        people.add(user_id)
        for p in people:
            if p not in self.tweets:
                continue
            size = len(self.tweets[p])
            time, tweet = self.tweets[p][size - 1]
            heapq.heappush(maxheap, (time * -1, tweet, p, size - 1))
        while maxheap:
            if len(ans) >= 10:
                break
            curr = heapq.heappop(maxheap)
            ans.append(curr[1])
            p, idx = curr[2], curr[3] - 1
            if idx >= 0:
                time, tweet = self.tweets[p][idx]
                heapq.heappush(maxheap, (time * -1, tweet, p, idx))
        people.remove(user_id)
        return ans

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.followers[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        if follower_id in self.followers and followee_id in self.followers[follower_id]:
            self.followers[follower_id].remove(followee_id)

# obj = Twitter()
# obj.postTweet(user_id, tweet_id)
