def spreading_rot(grid: list[list[int]]) -> int:
    stack = []
    fresh = 0
    for r in range(len(grid)):
        for c in range(len(grid[0])):
            if grid[r][c] == 2: stack.append((r,c,0))
            if grid[r][c] == 1: fresh+=1
    maxTime = 0
    # bfs
    while stack:
        r,c,time = stack.pop()
        if time > maxTime: maxTime = time
        up = (r-1,c)
        down = (r+1,c)
        left = (r,c-1)
        right = (r,c+1)
        for (i,j) in [up,down,left,right]:
            if i==-1 or j==-1 or i==len(grid) or j==len(grid[0]):
                continue
            if grid[i][j]==1:
                grid[i][j]=2
                fresh-=1
                stack.append((i,j,time+1))
    if fresh!=0: return -1
    return maxTime
