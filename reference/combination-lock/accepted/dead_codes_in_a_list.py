"""Breadth-first search that looks dead codes up in the list, which is short enough to allow it."""

from collections import deque


class Solution:
    def openLock(self, deadends: list[str], target: str) -> int:
        if "0000" in deadends:
            return -1
        turns = {"0000": 0}
        queue = deque(["0000"])
        while queue:
            code = queue.popleft()
            if code == target:
                return turns[code]
            for i in range(4):
                for step in (1, 9):
                    turned = code[:i] + str((int(code[i]) + step) % 10) + code[i + 1 :]
                    if turned not in deadends and turned not in turns:
                        turns[turned] = turns[code] + 1
                        queue.append(turned)
        return -1
