def merge_two(a, b):
    """a and b are newest first; keep the best 10"""
    i = 0
    j = 0
    out = []
    while len(out) < 10 and (i < len(a) or j < len(b)):
        if j == len(b) or (i < len(a) and a[i] > b[j]):
            out.append(a[i])
            i += 1
        else:
            out.append(b[j])
            j += 1
    return out


class Twitter:
    def __init__(self) -> None:
        self.recent = [[] for _ in range(501)]
        self.graph = [set() for _ in range(501)]
        self.tick = 0

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.tick += 1
        self.recent[user_id] = [(self.tick, tweet_id)] + self.recent[user_id][:9]

    def getNewsFeed(self, user_id: int) -> list[int]:
        best = self.recent[user_id]
        for v in self.graph[user_id]:
            best = merge_two(best, self.recent[v])
        return [pair[1] for pair in best]

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.graph[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self.graph[follower_id].discard(followee_id)
