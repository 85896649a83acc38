import heapq
class Twitter:
    def __init__(self) -> None:
        self.dic1={}
        self.dic2={}
        self.count=0

    def postTweet(self, user_id: int, tweet_id: int) -> None:
        self.count+=1
        if user_id in self.dic1:
            self.dic1[user_id].append((self.count,tweet_id))
        else:
            self.dic1[user_id]=[(self.count,tweet_id)]

    def getNewsFeed(self, user_id: int) -> list[int]:
        if user_id not in self.dic2:
            self.dic2[user_id]=[]
        heap=[]
        for i in self.dic2[user_id]+[user_id]:
            if i in self.dic1:
                heapq.heappush(heap,(-self.dic1[i][-1][0],self.dic1[i][-1][1],i,1))
        ans=[]
        while len(heap)>0 and len(ans)<10:
            a,b,c,d=heapq.heappop(heap)
            ans.append(b)
            d+=1
            if d<=len(self.dic1[c]):
                heapq.heappush(heap,(-self.dic1[c][-d][0],self.dic1[c][-d][1],c,d))
        return ans

    def follow(self, follower_id: int, followee_id: int) -> None:
        if follower_id not in self.dic2:
            self.dic2[follower_id]=[followee_id]
        elif followee_id not in self.dic2[follower_id]:
            self.dic2[follower_id].append(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        if followee_id in self.dic2.get(follower_id,[]):
            self.dic2[follower_id].remove(followee_id)
