'''
Plan:
 - every user has a list of tweets, oldest to newest
 - heap has one tweet per user
 - pop the newest, then put in that user's next one
'''
import heapq


class Twitter:
    def __init__(self) -> None:
        self.db = {}
        self.priority = 0

    def register(self, *ids):
        for i in ids:
            if i not in self.db:
                self.db[i] = ([], {i})

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.register(user_id)
        posts, _ = self.db[user_id]
        self.priority -= 1
        posts.append((self.priority, tweet_id, user_id, len(posts)))

    def getNewsFeed(self, user_id: int) -> list[int]:
        if user_id not in self.db:
            return []
        heap = []
        for other in self.db[user_id][1]:
            heap += self.db[other][0][-1:]
        heapq.heapify(heap)
        page = []
        while heap != [] and len(page) < 10:
            prio, tweet, owner, place = heapq.heappop(heap)
            page += [tweet]
            if place >= 1:
                heapq.heappush(heap, self.db[owner][0][place - 1])
        return page

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.register(follower_id, followee_id)
        self.db[follower_id][1].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self.register(follower_id)
        self.db[follower_id][1].discard(followee_id)
