from collections import defaultdict
import heapq


class ListNode:
    def __init__(self, val=0, time=0, next=None):
        self.val = val
        self.time = time
        self.next = next


class Twitter:
    def __init__(self) -> None:
        self.heads = defaultdict(lambda: None)
        self.graph = defaultdict(set)
        self.time = 0

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        node = ListNode(tweet_id, self.time, self.heads[user_id])
        self.heads[user_id] = node
        self.time -= 1

    def mergeKLists(self, lists, k):
        heap = [(node.time, node) for node in lists if node]
        heapq.heapify(heap)
        res = []
        while heap and k > 0:
            _, node = heapq.heappop(heap)
            res.append(node.val)
            node = node.next
            if node:
                heapq.heappush(heap, (node.time, node))
            k -= 1
        return res

    def getNewsFeed(self, user_id: int) -> list[int]:
        lists = [self.heads[user_id]] + [self.heads[nei] for nei in self.graph[user_id]]
        return self.mergeKLists(lists, 10)

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.graph[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self.graph[follower_id].discard(followee_id)
