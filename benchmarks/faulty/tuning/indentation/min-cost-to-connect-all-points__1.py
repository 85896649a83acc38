class Solution:
    def minCostConnectPoints(self, points):
        n = len(points)
        cables = []
        for i in range(n):
            for j in range(i):
                cost = abs(points[i][0] - points[j][0]) + abs(points[i][1] - points[j][1])
                cables.append((cost, i, j))
        cables.sort(key=lambda cable: cable[0])

        root = list(range(n))

        def find(a):
            while root[a] != a:
                root[a] = root[root[a]]
                a = root[a]
            return a

        total = 0
        joined = 1
        for cost, i, j in cables:
            a, b = find(i), find(j)
            if a != b:
                root[a] = b
                total += cost
            joined += 1
            if joined == n:
                break
        return total
