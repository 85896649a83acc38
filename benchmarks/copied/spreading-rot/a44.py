from collections import deque
def spreading_rot(grid):
  q=deque()
  f=0
  for i in range(len(grid)):
    for j in range(len(grid[0])):
      if grid[i][j]==2:q.append((i,j))
      if grid[i][j]==1:f+=1
  t=0
  while q and f:
    i,j=q.popleft()
    for x,y in [(i-1,j),(i+1,j),(i,j-1),(i,j+1)]:
      if x>=0 and y>=0 and x<len(grid) and y<len(grid[0]) and grid[x][y]==1:
        grid[x][y]=2
        f-=1
        q.append((x,y))
    t+=1
  if f>0:return -1
  return t
