class Twitter:
    def __init__(self) -> None:
        self.messages = {}
        self.contacts = {}
        self.total = 0

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.total += 1
        mine = self.messages.get(user_id, [])
        mine.append((self.total, tweet_id))
        if len(mine) > 10:
            del mine[0]
        self.messages[user_id] = mine

    def getNewsFeed(self, user_id: int) -> list[int]:
        a = []
        for key in self.messages:
            if key == user_id or key in self.contacts.get(user_id, set()):
                a.extend(self.messages[key])
        # selection sort but stop after 10 rounds
        rounds = min(10, len(a))
        for i in range(rounds):
            largest = i
            for j in range(i + 1, len(a)):
                if a[j][0] > a[largest][0]:
                    largest = j
            a[i], a[largest] = a[largest], a[i]
        return [a[i][1] for i in range(rounds)]

    def follow(self, follower_id: int, followee_id: int) -> None:
        s = self.contacts.get(follower_id, set())
        s.add(followee_id)
        self.contacts[follower_id] = s

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        s = self.contacts.get(follower_id, set())
        if followee_id in s:
            s.remove(followee_id)
