from heapq import heappop, heappush


def min_cost_connect_points(points: list[list[int]]) -> int:
    outside = set(range(len(points)))
    heap, total = [(0, 0)], 0
    while outside:
        cost, place = heappop(heap)
        if place in outside:
            outside.remove(place)
            total += cost
            x, y = points[place]
            for other in outside:
                heappush(heap, (abs(x - points[other][0]) + abs(y - points[other][1]), other))
    return total
