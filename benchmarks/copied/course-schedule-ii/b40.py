def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    preMap = {}
    inDeg = [0]*num_courses
    for a,b in prerequisites:
        if a not in preMap: preMap[a] = []
        preMap[a].append(b)
        inDeg[b]+=1
    stack = []
    for i in range(num_courses):
        if inDeg[i]==0: stack.append(i)
    ans = []
    # topo sort
    while stack:
        curr = stack.pop()
        ans.append(curr)
        if curr not in preMap: continue
        for x in preMap[curr]:
            inDeg[x]-=1
            if inDeg[x]==0: stack.append(x)
    # ans.reverse()
    if max(inDeg)>0: return []
    return ans
