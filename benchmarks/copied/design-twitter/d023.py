from queue import PriorityQueue


class Twitter:
    MAX_FEED = 10

    def __init__(self) -> None:
        self.__time = 0
        self.__tweets = {}
        self.__follows = {}

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        tweetList = self.__tweets.get(user_id)
        if tweetList == None:
            tweetList = []
            self.__tweets[user_id] = tweetList
        tweetList.append((-self.__time, tweet_id))
        if len(tweetList) > Twitter.MAX_FEED:
            tweetList.pop(0)
        self.__time += 1

    def getNewsFeed(self, user_id: int) -> list[int]:
        queue = PriorityQueue()
        for tweet in self.__tweets.get(user_id, []):
            queue.put(tweet)
        for followee in self.__follows.get(user_id, set()):
            for tweet in self.__tweets.get(followee, []):
                queue.put(tweet)
        result = []
        while not queue.empty() and len(result) < Twitter.MAX_FEED:
            result.append(queue.get()[1])
        return result

    def follow(self, follower_id: int, followee_id: int) -> None:
        if self.__follows.get(follower_id) == None:
            self.__follows[follower_id] = set()
        self.__follows[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        if self.__follows.get(follower_id) == None:
            return
        self.__follows[follower_id].discard(followee_id)
