class Twitter:
    def __init__(self) -> None:
        self.posts = {}
        self.friends = {}
        self.number = 0

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.number += 1
        if user_id in self.posts:
            self.posts[user_id].append([self.number, tweet_id])
        else:
            self.posts[user_id] = [[self.number, tweet_id]]

    def getNewsFeed(self, user_id: int) -> list[int]:
        people = [user_id]
        if user_id in self.friends:
            people = people + self.friends[user_id]
        everything = []
        for person in people:
            if person in self.posts:
                for post in self.posts[person]:
                    everything.append(post)
        everything.sort()
        everything.reverse()
        # take the first ten
        answer = []
        for post in everything:
            if len(answer) < 10:
                answer.append(post[1])
        return answer

    def follow(self, follower_id: int, followee_id: int) -> None:
        if follower_id not in self.friends:
            self.friends[follower_id] = []
        if followee_id not in self.friends[follower_id]:
            self.friends[follower_id].append(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        if follower_id in self.friends:
            if followee_id in self.friends[follower_id]:
                self.friends[follower_id].remove(followee_id)
