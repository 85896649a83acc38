import heapq

class Twitter:
    def __init__(self) -> None:
        self.info = {}
        self.time = 0

    def new_user(self, user):
        self.info[user] = {'posts': [], 'follows': set()}

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        if user_id not in self.info:
            self.new_user(user_id)
        self.time -= 1
        self.info[user_id]['posts'].append((self.time, tweet_id))

    def getNewsFeed(self, user_id: int) -> list[int]:
        if user_id not in self.info:
            return []
        heap = self.info[user_id]['posts'][-10:]
        for followee in self.info[user_id]['follows']:
            heap.extend(self.info[followee]['posts'][-10:])
        heapq.heapify(heap)  # times are negative so newest is on top
        tweets = []
        while heap and len(tweets) < 10:
            time, tweet = heapq.heappop(heap)
            tweets.append(tweet)
        return tweets

    def follow(self, follower_id: int, followee_id: int) -> None:
        for user in (follower_id, followee_id):
            if user not in self.info:
                self.new_user(user)
        self.info[follower_id]['follows'].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        if follower_id in self.info:
            self.info[follower_id]['follows'].discard(followee_id)
