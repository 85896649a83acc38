import heapq


class Twitter:

    def __init__(self) -> None:
        self.max_users = 501
        self.tweets = [[] for i in range(self.max_users)]
        self.following = [set() for i in range(self.max_users)]
        self.time = 0

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.tweets[user_id].append((self.time, tweet_id))
        self.time = self.time + 1

    def getNewsFeed(self, user_id: int) -> list[int]:
        # start with everybody's latest
        heap = []
        group = list(self.following[user_id]) + [user_id]
        for person in group:
            amount = len(self.tweets[person])
            if 0 < amount:
                heap.append((-self.tweets[person][amount - 1][0], person, amount - 1))
        heapq.heapify(heap)
        feed = []
        todo = 10
        while heap and todo > 0:
            t, person, at = heap[0]
            feed.append(self.tweets[person][at][1])
            todo = todo - 1
            if at != 0:
                older = (-self.tweets[person][at - 1][0], person, at - 1)
                heapq.heapreplace(heap, older)
            else:
                heapq.heappop(heap)
        return feed

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.following[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self.following[follower_id].discard(followee_id)
