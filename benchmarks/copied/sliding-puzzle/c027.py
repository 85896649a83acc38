from heapq import heappush, heappop
import math

def sliding_puzzle(board: list[list[int]]) -> int:
    # Dijkstra, all weights are 1
    nbr = [[1,3],[0,2,4],[1,5],[0,4],[1,3,5],[2,4]]
    src = tuple(board[0]+board[1])
    dst = (1,2,3,4,5,0)
    dist = {src: 0}
    pq = [(0, src)]
    while pq:
        d, u = heappop(pq)
        if d > dist[u]:
            continue
        k = u.index(0)
        for m in nbr[k]:
            v = tuple(u[m] if i == k else 0 if i == m else u[i] for i in range(6))
            alt = d + 1
            if alt < dist.get(v, math.inf):
                dist[v] = alt
                heappush(pq, (alt, v))
    return dist[dst] if dst in dist else -1
