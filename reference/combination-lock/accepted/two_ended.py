"""Breadth-first search from both ends, growing the smaller side by a whole ring."""


class Solution:
    def openLock(self, deadends: list[str], target: str) -> int:
        if "0000" in deadends:
            return -1
        if target == "0000":
            return 0
        closed = {"0000", target, *deadends}
        near, far = {"0000"}, {target}
        turns = 1
        while near:
            ring = {turned for code in near for turned in self._neighbours(code)}
            if ring & far:
                return turns
            ring -= closed
            closed |= ring
            near, far = sorted([ring, far], key=len)
            turns += 1
        return -1

    def _neighbours(self, code: str) -> list[str]:
        return [
            code[:i] + str((int(code[i]) + step) % 10) + code[i + 1 :]
            for i in range(4)
            for step in (1, -1)
        ]
