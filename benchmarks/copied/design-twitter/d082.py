class Person:
    def __init__(self, number):
        self.number = number
        self.posts = []
        self.follows = [number]


def get_time(post):
    return post[1]


class Twitter:
    def __init__(self) -> None:
        self.people = [Person(n) for n in range(501)]
        self.timer = 1

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        person = self.people[user_id]
        person.posts.insert(0, (tweet_id, self.timer))
        self.timer = self.timer + 1

    def getNewsFeed(self, user_id: int) -> list[int]:
        pile = []
        for n in self.people[user_id].follows:
            pile.extend(self.people[n].posts[:10])
        pile.sort(key=get_time)
        news = []
        while pile and len(news) < 10:
            news.append(pile.pop()[0])
        return news

    def follow(self, follower_id: int, followee_id: int) -> None:
        person = self.people[follower_id]
        if person.follows.count(followee_id) == 0:
            person.follows.append(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        person = self.people[follower_id]
        if person.follows.count(followee_id) > 0:
            person.follows.remove(followee_id)


if __name__ == "__main__":
    test = Twitter()
    test.postTweet(1, 5)
    test.postTweet(2, 6)
    print("should be [5]:", test.getNewsFeed(1))
    test.follow(1, 2)
    print("should be [6, 5]:", test.getNewsFeed(1))
