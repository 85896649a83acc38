from collections import deque
class Solution:
  def findOrder(self,n,p):
    adj=[[] for i in range(n)]
    ind=[0]*n
    for u,v in p:
      adj[v].append(u)
      ind[u]+=1
    q=deque(i for i in range(n) if ind[i]==0)
    topo=[]
    while q:
      u=q.popleft()
      topo.append(u)
      for it in adj[u]:
        ind[it]-=1
        if ind[it]==0:q.append(it)
    if len(topo)==n:return topo
    return []
