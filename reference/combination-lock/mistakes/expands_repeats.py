"""Marks a code as it leaves the queue, but expands it again each time it was queued."""

from collections import deque


class Solution:
    def openLock(self, dead, target):
        blocked = set(dead)
        if "0000" in blocked:
            return -1
        seen = set()
        queue = deque([("0000", 0)])
        while queue:
            code, turns = queue.popleft()
            if code == target:
                return turns
            seen.add(code)
            for wheel in range(4):
                for step in (1, -1):
                    digit = (int(code[wheel]) + step) % 10
                    turned = code[:wheel] + str(digit) + code[wheel + 1 :]
                    if turned not in seen and turned not in blocked:
                        queue.append((turned, turns + 1))
        return -1
