from collections import defaultdict, deque
from typing import List

class Solution:
    def findOrder(self, numCourses: int, prerequisites: List[List[int]]) -> List[int]:
        if len(prerequisites) == 0:
            return list(range(numCourses))

        children = defaultdict(list)
        parents = defaultdict(int)
        for child, parent in prerequisites:
            parents[child] += 1
            children[parent].append(child)

        q = deque([c for c in range(numCourses) if parents[c] == 0])
        ans = []
        while q:
            cur = q.popleft()
            ans.append(cur)
            for child in children[cur]:
                parents[child] -= 1
                if parents[child] == 0:
                    q.append(child)
        # print(ans)
        return ans if len(ans) == numCourses else []
