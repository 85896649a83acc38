format: 1
id: design-twitter
number: 355
title: Design Twitter
difficulty: medium
topics: [heap, hash table, design]
statement: |
  Write a class `Twitter` for a small network whose users post tweets and follow each other. Users
  and tweets go by their ids. At the start, nobody has posted or follows anyone.

  - `postTweet(user_id, tweet_id)` records a tweet by that user. It is newer than all before it,
    whatever its id.
  - `getNewsFeed(user_id)` looks at all the tweets of that user and of those whom the user now
    follows, even tweets from before the following began. It returns the ids of the newest 10, or of
    all if there are fewer, with the newest first.
  - `follow(follower_id, followee_id)` makes the first user follow the second. If that is so already,
    nothing changes.
  - `unfollow(follower_id, followee_id)` makes the first user stop following the second. If that user
    was not following, nothing changes.

  Aim for a feed that does not read every old tweet.
signature:
  class: Twitter
  methods:
    - name: postTweet
      returns: None
      parameters:
        - {name: user_id, type: int, constraints: {min: 1, max: 500}}
        - {name: tweet_id, type: int, constraints: {min: 0, max: 10000}}
    - name: getNewsFeed
      returns: list[int]
      parameters: [{name: user_id, type: int, constraints: {min: 1, max: 500}}]
    - name: follow
      returns: None
      parameters:
        - {name: follower_id, type: int, constraints: {min: 1, max: 500}}
        - {name: followee_id, type: int, constraints: {min: 1, max: 500}}
    - name: unfollow
      returns: None
      parameters:
        - {name: follower_id, type: int, constraints: {min: 1, max: 500}}
        - {name: followee_id, type: int, constraints: {min: 1, max: 500}}
  calls: {min_length: 1, max_length: 30000}
rules:
  has_distinct_tweets: No two tweets have the same id.
  names_two_users: "`follow` and `unfollow` always name two different users."
prepare: drop_unfit_calls
limits: {cpu_seconds: 1}
examples:
  - args:
      calls: [[postTweet, 7, 40], [postTweet, 3, 90], [postTweet, 7, 15], [follow, 3, 7],
              [getNewsFeed, 3], [getNewsFeed, 7]]
    expected: [null, null, null, null, [15, 90, 40], [15, 40]]
    note: User 3 sees the earlier tweets of user 7, who does not follow in return.
  - args:
      calls: [[follow, 4, 9], [follow, 4, 9], [postTweet, 9, 62], [getNewsFeed, 4],
              [unfollow, 4, 9], [getNewsFeed, 4], [unfollow, 4, 9]]
    expected: [null, null, null, [62], null, [], null]
    note: Following twice is the same as following once.
derive: true
groups:
  - {name: large, generator: busy_networks}
  - {name: friends, weight: 1, generator: few_users, sweep: {always: 100}}
mistakes:
  - id: orders-by-id
    message: You order a feed by the ids of its tweets. An id says nothing about age.
    edit: (self.clock, tweet_id) => (tweet_id, tweet_id)
  - id: leaves-out-own-tweets
    message: The user's own tweets are missing from the feed.
    edit: self.followed[user_id] | {user_id} => self.followed[user_id]
  - id: does-not-cap-the-feed
    message: Your feed can hold more than 10 tweets.
    edit: islice(newest_first, FEED_LENGTH) => newest_first
  - id: assumes-a-follow
    message: You fail when a user unfollows someone whom they do not follow.
    edit: discard => remove
  - id: ignores-duplicates
    message: After two calls of `follow` for the same users, one `unfollow` does not end it.
    base: brute.py
    edit: "if (follower_id, followee_id) not in self.links: => if True:"
equivalent_mutants:
  - reason: Only the order of the times matters, and not where they start or how far apart they are.
    mutants: ["self.clock = 1", "self.clock = -1", "self.clock += 2"]
hints:
  - How will you tell which of two tweets by different users is the newer?
  - Each user's own tweets are in order already. A feed is the start of a merge of sorted lists.
  - >-
    Stamp each tweet from a counter, and keep a list of tweets and a set of followed users for each
    user. For a feed, put each author's newest tweet in a heap. Pop up to ten times, each time
    pushing that author's next older tweet.
lesson:
  idea: >-
    Store each tweet once, under its author, and build a feed only when it is asked for. Following
    and unfollowing then just change a set. The feed is a merge of sorted lists that stops after ten
    items, which `heapq.merge` does lazily. The tests cannot enforce that you skip the old tweets.
  time: O(f) for a feed, with f users followed, to build the heap and pop ten. O(1) for the rest.
  space: O(t + l), for t tweets and l links between users.
  pitfalls:
    - Tweet ids do not rise with time, so keep a clock of your own.
    - A feed includes the user's own tweets.
    - A user may follow someone twice, or unfollow a stranger. A set with `discard` handles both.
  interview: >-
    I keep each user's tweets in a list with a global timestamp, and whom they follow in a set, so
    writes are constant time. A feed is a k-way merge from the newest ends with a heap, cut off at
    ten. If reads far outnumbered writes, I would push tweets to followers as they are posted, at
    the cost of harder follows and unfollows.
  follow_ups: [merge-k-sorted-lists, lru-cache]
