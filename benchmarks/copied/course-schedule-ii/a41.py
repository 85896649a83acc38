from collections import deque

def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    Adj = [[] for i in range(0, num_courses)]
    InDeg = [0 for i in range(0, num_courses)]
    Order = []
    Q = deque()

    for edge in prerequisites:
        Adj[edge[1]].append(edge[0])
    # end for

    for lst in Adj:
        for v in lst:
            InDeg[v] += 1
    # end for

    for v in range(0, num_courses):
        if (InDeg[v] == 0): Q.appendleft(v)

    while (len(Q) > 0):
        u = Q.pop()
        Order.append(u)
        for v in Adj[u]:
            InDeg[v] -= 1
            if (InDeg[v] == 0): Q.appendleft(v)
        #print(u, InDeg)
    # end while

    if (len(Order) < num_courses):
        #print("cycle")
        Order = []
    return Order
