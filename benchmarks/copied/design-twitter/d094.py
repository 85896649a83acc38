from collections import defaultdict

class Twitter:
    def __init__(self) -> None:
        self.posts = []
        self.follow_map = defaultdict(list)

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.posts.append((user_id, tweet_id))

    def getNewsFeed(self, user_id: int) -> list[int]:
        group = set(self.follow_map[user_id] + [user_id])
        filtered = list(filter(lambda p: p[0] in group, self.posts))
        last = filtered[-10:]
        return [p[1] for p in last][::-1]

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.follow_map[follower_id].append(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        while followee_id in self.follow_map[follower_id]:
            self.follow_map[follower_id].remove(followee_id)

def main():
    x = Twitter()
    for u, t in [(7, 40), (3, 90), (7, 15)]:
        x.postTweet(u, t)
    x.follow(3, 7)
    print(x.getNewsFeed(3), x.getNewsFeed(7))

if __name__ == '__main__':
    main()
