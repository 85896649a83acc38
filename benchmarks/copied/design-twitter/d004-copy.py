import heapq

# one post, linked to the one before it
class Post:
    def __init__(self, pid, when):
        self.pid = pid
        self.when = when
        self.older = None

class Member:
    def __init__(self, mid):
        self.subs = {mid}
        self.latest = None
    def add_post(self, p):
        p.older = self.latest
        self.latest = p

class Twitter:
    def __init__(self) -> None:
        self.clock = 0
        self.members = {}

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.member(follower_id).subs.add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self.member(follower_id).subs.discard(followee_id)

    def getNewsFeed(self, user_id: int) -> list[int]:
        heap = []
        for m in self.member(user_id).subs:
            first = self.member(m).latest
            if first is not None:
                heapq.heappush(heap, (-first.when, first))

        # take the ten newest
        feed = []
        while len(heap) > 0 and len(feed) < 10:
            p = heapq.heappop(heap)[1]
            feed.append(p.pid)
            if p.older is not None:
                heapq.heappush(heap, (-p.older.when, p.older))

        return feed

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.clock += 1
        self.member(user_id).add_post(Post(tweet_id, self.clock))

    def member(self, mid):
        # made on first use
        if mid not in self.members:
            self.members[mid] = Member(mid)
        return self.members[mid]
