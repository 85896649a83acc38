from collections import deque

def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    adj = [[]] * num_courses
    degree = [0] * num_courses
    for i in range(len(prerequisites)):
        a = prerequisites[i][0]
        b = prerequisites[i][1]
        adj[b] = adj[b] + [a]   # append put it in every list??
        degree[a] += 1
    # print(adj)

    q = deque()
    visited = [False] * num_courses
    for i in range(num_courses):
        if degree[i] == 0:
            q.append(i)
            visited[i] = True
    if len(q) == 0:
        return []

    ret = []
    while len(q) > 0:
        top = q.popleft()
        ret.append(top)
        for j in range(len(adj[top])):
            nb = adj[top][j]
            degree[nb] -= 1
            if degree[nb] == 0 and visited[nb] == False:
                visited[nb] = True
                q.append(nb)
    return ret
