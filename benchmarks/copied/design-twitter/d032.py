class Node:
    def __init__(self, user, tweet, nxt):
        self.user = user
        self.tweet = tweet
        self.nxt = nxt


class Twitter:
    def __init__(self) -> None:
        self.first = None  # linked list, newest at the front
        self.table = {}

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.first = Node(user_id, tweet_id, self.first)

    def getNewsFeed(self, user_id: int) -> list[int]:
        allowed = self.table.get(user_id, {})
        buf = []
        n = 0
        cur = self.first
        while cur != None and n < 10:
            if cur.user == user_id or allowed.get(cur.user, False):
                buf.append(cur.tweet)
                n += 1
            cur = cur.nxt
        return buf

    def follow(self, follower_id: int, followee_id: int) -> None:
        if follower_id not in self.table:
            self.table[follower_id] = {}
        self.table[follower_id][followee_id] = True

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        if follower_id in self.table:
            self.table[follower_id][followee_id] = False
