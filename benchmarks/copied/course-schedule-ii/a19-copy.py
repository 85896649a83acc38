import heapq

def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    adj = [[] for i in range(num_courses)]
    inCount = [0] * num_courses
    for x, y in prerequisites:   # y comes first
        adj[y].append(x)
        inCount[x] += 1
    pq = []
    for node, amount in enumerate(inCount):
        if amount == 0:
            pq.append(node)
    heapq.heapify(pq)

    result = []
    while pq:
        node = heapq.heappop(pq)   # lowest number first
        result.append(node)

        for nb in adj[node]:
            inCount[nb] -= 1
            if inCount[nb] == 0:
                heapq.heappush(pq, nb)
    if len(result) != num_courses:
        return []
    else:
        return result
