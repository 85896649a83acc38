from collections import deque


class Graph:
    def __init__(self, V):
        self.V = V
        self.adj = [[] for i in range(V)]

    def addEdge(self, u, v):
        self.adj[u].append(v)

    def inDegrees(self):
        degrees = [0] * self.V
        for u in range(self.V):
            for v in self.adj[u]:
                degrees[v] += 1
        return degrees

    # Kahn's algorithm
    def topologicalSort(self):
        degrees = self.inDegrees()
        queue = deque()
        for u in range(self.V):
            if degrees[u] == 0:
                queue.append(u)
        sortedList = []
        while len(queue) > 0:
            u = queue.popleft()
            sortedList.append(u)
            for v in self.adj[u]:
                degrees[v] -= 1
                if degrees[v] == 0:
                    queue.append(v)
        if len(sortedList) < self.V:
            return None
        return sortedList


def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    g = Graph(num_courses)
    for pair in prerequisites:
        g.addEdge(pair[1], pair[0])
    result = g.topologicalSort()
    if result is None:
        return []
    return result
