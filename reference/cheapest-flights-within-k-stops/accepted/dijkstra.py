from heapq import heappop, heappush


def find_cheapest_price(n: int, flights: list[list[int]], src: int, dst: int, k: int) -> int:
    leaving: list[list[tuple[int, int]]] = [[] for _ in range(n)]
    for origin, destination, price in flights:
        leaving[origin].append((destination, price))
    fewest_flights = [n + 1] * n
    heap = [(0, src, 0)]
    while heap:
        cost, city, taken = heappop(heap)
        if city == dst:
            return cost
        if taken <= k and taken < fewest_flights[city]:
            fewest_flights[city] = taken
            for destination, price in leaving[city]:
                heappush(heap, (cost + price, destination, taken + 1))
    return -1
