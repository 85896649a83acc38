import heapq
import math


class Solution:
    def kClosest(self, points, k):
        distances = []
        for point in points:
            distance = math.sqrt(point[0] * point[0] + point[1] * point[1])
            distances.append((distance, point))
        heapq.heapify(distances)

        closest = []
        for _ in range(k):
            distance, point = heapq.heappop(distances)
        closest.append(point)
        return closest
