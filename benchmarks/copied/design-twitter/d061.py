import heapq

class Twitter:
	def __init__(self):
		self.tweetNum = 0
		self.userTweets = {i: [] for i in range(1, 501)}
		self.userFollows = {i: {i} for i in range(1, 501)}

	def postTweet(self, user_id, tweet_id):
		self.tweetNum += 1
		self.userTweets[user_id].append([self.tweetNum, tweet_id])

	def getNewsFeed(self, user_id):
		pq = []
		for f in self.userFollows[user_id]:
			n = len(self.userTweets[f])
			if n == 0:
				continue
			heapq.heappush(pq, [-self.userTweets[f][n-1][0], f, n-1])
		feed = []
		while True:
			if len(pq) == 0 or len(feed) == 10:
				return feed
			top = heapq.heappop(pq)
			arr = self.userTweets[top[1]]
			feed.append(arr[top[2]][1])
			top[2] -= 1
			if top[2] > -1:
				top[0] = -arr[top[2]][0]
				heapq.heappush(pq, top)

	def follow(self, follower_id, followee_id):
		self.userFollows[follower_id].add(followee_id)

	def unfollow(self, follower_id, followee_id):
		self.userFollows[follower_id].discard(followee_id)
