class Solution:
    def orangesRotting(self, grid):
        # build adjacency list like in lecture
        graph = {}
        sources = []
        for i in range(len(grid)):
            for j in range(len(grid[0])):
                if grid[i][j] == 0:
                    continue
                graph[(i, j)] = []
                if grid[i][j] == 2:
                    sources.append((i, j))
                for prev in [(i - 1, j), (i, j - 1)]:
                    if prev in graph:
                        graph[prev].append((i, j))
                        graph[(i, j)].append(prev)

        distTo = {}
        for s in sources:
            distTo[s] = 0
        queue = list(sources)
        while len(queue) > 0:
            v = queue.pop(0)
            for w in graph[v]:
                if w not in distTo.keys():
                    distTo[w] = distTo[v] + 1
                    queue.append(w)

        if len(distTo) < len(graph):
            return -1
        biggest = 0
        for v in distTo:
            if distTo[v] > biggest:
                biggest = distTo[v]
        return biggest
