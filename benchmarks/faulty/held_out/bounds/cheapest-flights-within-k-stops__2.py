from heapq import heappop, heappush


def find_cheapest_price(n, flights, src, dst, k):
    routes = [[] for _ in range(n)]
    for a, b, price in flights:
        routes[a].append((b, price))
    fewest_legs = [n + 5] * n
    heap = [(0, 0, src)]
    while heap:
        cost, legs, city = heappop(heap)
        if city == dst:
            return cost
        if legs >= k or legs >= fewest_legs[city]:
            continue
        fewest_legs[city] = legs
        for to, price in routes[city]:
            heappush(heap, (cost + price, legs + 1, to))
    return -1
