from collections import deque
def sliding_puzzle(board: list[list[int]]) -> int:
  d={0:[1,3],1:[0,2,4],2:[1,5],3:[0,4],4:[1,3,5],5:[2,4]}
  st=""
  for i in board:
    for j in i:
      st+=str(j)
  vis={}
  vis[st]=True
  q=deque()
  q.append([st,0])
  while(q):
    x=q.popleft()
    #print(x)
    if(x[0]=="123450"):
      return x[1]
    z=x[0].find("0")
    for k in d[z]:
      l=list(x[0])
      l[z],l[k]=l[k],l[z]
      y="".join(l)
      if(y not in vis):
        vis[y]=True
        q.append([y,x[1]+1])
  return -1
