class Solution:
    def combinationSum(self, candidates, target):
        candidates.sort()
        ways = []

        def backtrack(start, remaining, path):
            if remaining == 0:
                ways.append(path)
                return
            for i in range(start, len(candidates)):
                if candidates[i] > remaining:
                    break
                backtrack(start, remaining - candidates[i], path + [candidates[i]])

        backtrack(0, target, [])
        return ways
