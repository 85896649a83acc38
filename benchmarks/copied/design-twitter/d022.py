class Twitter:
  def __init__(self):
    self.users = {}
    self.now = 0

  def user(self, id):
    if id not in self.users:
      self.users[id] = {"tweets": [], "following": set()}
    return self.users[id]

  def postTweet(self, user_id, tweet_id):
    self.now += 1
    self.user(user_id)["tweets"].append({"id": tweet_id, "createdAt": self.now})

  def getNewsFeed(self, user_id):
    me = self.user(user_id)
    items = [*me["tweets"][-10:]]
    for id in me["following"]:
      items += self.user(id)["tweets"][-10:]
    items.sort(key=lambda t: -t["createdAt"])
    return list(map(lambda t: t["id"], items[0:10]))

  def follow(self, follower_id, followee_id):
    self.user(follower_id)["following"].add(followee_id)

  def unfollow(self, follower_id, followee_id):
    self.user(follower_id)["following"].discard(followee_id)
