import heapq
from collections import defaultdict


class Twitter:
    def __init__(self) -> None:
        self.user_posts = defaultdict(list)
        self.user_following = defaultdict(set)
        self.post_counter = 0

    def __repr__(self):
        return f"Twitter({self.post_counter} tweets)"

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.post_counter += 1
        self.user_posts[user_id].append({"time": self.post_counter, "id": tweet_id})

    def getNewsFeed(self, user_id: int) -> list[int]:
        feed = []
        max_heap = []
        members = {user_id}
        members.update(self.user_following[user_id])

        for member in members:
            posts = self.user_posts.get(member, [])
            if len(posts) >= 1:
                last_index = len(posts) - 1
                entry = (-posts[last_index]["time"], member, last_index)
                heapq.heappush(max_heap, entry)

        while max_heap and len(feed) < 10:
            neg_time, member, index = heapq.heappop(max_heap)
            posts = self.user_posts[member]
            feed.append(posts[index]["id"])
            prev_index = index - 1
            if prev_index >= 0:
                entry = (-posts[prev_index]["time"], member, prev_index)
                heapq.heappush(max_heap, entry)

        return feed

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.user_following[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        following = self.user_following[follower_id]
        if followee_id in following:
            following.remove(followee_id)
