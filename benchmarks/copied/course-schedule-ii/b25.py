from collections import defaultdict, deque
from typing import List

class Solution:
    def findOrder(self, numCourses: int, prerequisites: List[List[int]]) -> List[int]:
        adj_list = defaultdict(list)
        in_degree = {}
        for dest, src in prerequisites:
            adj_list[src].append(dest)
            in_degree[dest] = in_degree.get(dest, 0) + 1

        zero_queue = deque(k for k in range(numCourses) if k not in in_degree)
        topo_order = []

        while zero_queue:
            vertex = zero_queue.popleft()
            topo_order.append(vertex)
            if vertex in adj_list:
                for neighbor in adj_list[vertex]:
                    if in_degree[neighbor] == 1:
                        # last incoming edge
                        del in_degree[neighbor]
                        zero_queue.append(neighbor)
                    else:
                        in_degree[neighbor] -= 1

        if in_degree:
            return []
        return topo_order
