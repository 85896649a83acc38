import heapq


class Tweet:
    def __init__(self, tid, created, previous):
        self.tid = tid
        self.created = created
        self.previous = previous

    # like compareTo, newer is "smaller"
    def __lt__(self, other):
        return self.created > other.created


class Twitter:
    def __init__(self) -> None:
        self.latest = {}
        self.subscriptions = {}
        self.clock = 0

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.latest[user_id] = Tweet(tweet_id, self.clock, self.latest.get(user_id))
        self.clock += 1

    def getNewsFeed(self, user_id: int) -> list[int]:
        queue = []
        if user_id in self.latest:
            queue.append(self.latest[user_id])
        for sub in self.subscriptions.get(user_id, []):
            if sub in self.latest:
                heapq.heappush(queue, self.latest[sub])
        ids = []
        while queue and len(ids) != 10:
            current = heapq.heappop(queue)
            ids.append(current.tid)
            if current.previous:
                heapq.heappush(queue, current.previous)
        return ids

    def follow(self, follower_id: int, followee_id: int) -> None:
        subs = self.subscriptions.setdefault(follower_id, set())
        subs.add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        subs = self.subscriptions.get(follower_id)
        if subs:
            subs.discard(followee_id)
