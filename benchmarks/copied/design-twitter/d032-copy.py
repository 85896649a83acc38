class Entry:
    """A single tweet."""
    def __init__(self, author, tid, link):
        self.author = author
        self.tid = tid
        self.link = link

class Twitter:
    def __init__(self) -> None:
        self.head = None
        self.relations = {}

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        e = Entry(user_id, tweet_id, self.head)
        self.head = e

    def getNewsFeed(self, user_id: int) -> list[int]:
        mine = self.relations.get(user_id, {})
        feed = []
        walker = self.head

        # walk until we have enough
        while walker != None and len(feed) < 10:
            who = walker.author
            if user_id == who or mine.get(who, False):
                feed.append(walker.tid)
            walker = walker.link

        return feed

    def follow(self, src: int, dst: int) -> None:
        if src not in self.relations:
            self.relations[src] = {}
        self.relations[src][dst] = True

    def unfollow(self, src: int, dst: int) -> None:
        if src not in self.relations:
            return
        self.relations[src][dst] = False
