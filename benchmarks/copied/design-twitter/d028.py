# Assignment: heaps
import heapq

class Twitter:
    def __init__(self) -> None:
        self.tweet_dict = {}
        self.follow_dict = {}
        self.current_time = 0

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        if user_id not in self.tweet_dict:
            self.tweet_dict[user_id] = []
        self.tweet_dict[user_id].insert(0, (self.current_time, tweet_id))
        self.current_time += 1

    def getNewsFeed(self, user_id: int) -> list[int]:
        # Step 1: whose tweets do we need
        user_list = [user_id]
        if user_id in self.follow_dict:
            for f in self.follow_dict[user_id]:
                user_list.append(f)

        # Step 2: newest tweet of each goes in the heap
        my_heap = []
        for u in user_list:
            if u in self.tweet_dict:
                newest = self.tweet_dict[u][0]
                heapq.heappush(my_heap, (-newest[0], newest[1], u, 0))

        # Step 3: pop up to 10
        news_feed = []
        count = 0
        while count < 10 and len(my_heap) > 0:
            item = heapq.heappop(my_heap)
            news_feed.append(item[1])
            count += 1
            u = item[2]
            next_index = item[3] + 1
            if next_index < len(self.tweet_dict[u]):
                nxt = self.tweet_dict[u][next_index]
                heapq.heappush(my_heap, (-nxt[0], nxt[1], u, next_index))
        return news_feed

    def follow(self, follower_id: int, followee_id: int) -> None:
        if follower_id not in self.follow_dict:
            self.follow_dict[follower_id] = set()
        self.follow_dict[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        if follower_id in self.follow_dict and followee_id in self.follow_dict[follower_id]:
            self.follow_dict[follower_id].remove(followee_id)
