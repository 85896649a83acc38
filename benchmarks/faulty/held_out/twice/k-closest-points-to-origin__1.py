import heapq


def k_closest(points, k):
    best = []  # max heap of the k nearest so far
    for x, y in points:
        d = (x ^ 2) + (y ^ 2)
        heapq.heappush(best, (-d, x, y))
        if len(best) > k:
            heapq.heappop(best)
    return [[x, y] for _, x, y in best]
