class Solution:
    def findOrder(self, numCourses: int, prerequisites: list[list[int]]) -> list[int]:
        prereq = {c: [] for c in range(numCourses)}
        for crs, pre in prerequisites:
            prereq[crs].append(pre)

        output = []
        done, path = set(), set()

        def dfs(crs):
            if crs in path:
                return False
            if crs in done:
                return True
            path.add(crs)
            for pre in prereq[crs]:
                if dfs(pre) == False:
                    return False
            path.remove(crs)
            done.add(crs)
            output.append(crs)
            return True

        for c in range(numCourses):
            if dfs(c) == False:
                return []
        return output
