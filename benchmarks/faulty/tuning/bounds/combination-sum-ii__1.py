from typing import List


class Solution:
    def combinationSum2(self, candidates: List[int], target: int) -> List[List[int]]:
        self.items = sorted(candidates)
        self.result = []
        self.search(0, target, [])
        return self.result

    def search(self, first, need, picked):
        if need == 0:
            self.result.append(picked[:])
            return
        for i in range(first, len(self.items)):
            if i > 0 and self.items[i] == self.items[i - 1]:
                continue
            if self.items[i] > need:
                break
            picked.append(self.items[i])
            self.search(i + 1, need - self.items[i], picked)
            picked.pop()
