import sys

adj = []
state = []
ans = []
pos = 0
bad = 0

def dfs(u):
    global pos, bad
    state[u] = 1
    for i in range(len(adj[u])):
        v = adj[u][i]
        if state[v] == 0:
            dfs(v)
        elif state[v] == 1:
            bad = 1
    state[u] = 2
    ans[pos] = u
    pos -= 1

def find_order(num_courses, prerequisites):
    global adj, state, ans, pos, bad
    sys.setrecursionlimit(5000)
    # reset the globals
    adj = [[] for i in range(num_courses)]
    state = [0] * num_courses
    ans = [0] * num_courses
    pos = num_courses - 1
    bad = 0
    for a, b in prerequisites:
        adj[b].append(a)
    for i in range(num_courses):
        if state[i] == 0:
            dfs(i)
    if bad == 1:
        return []
    return ans
