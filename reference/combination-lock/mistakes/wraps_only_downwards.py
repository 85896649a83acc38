"""Turns a wheel from 0 to 9, but not from 9 to 0."""

from collections import deque


class Solution:
    def openLock(self, dead, target):
        blocked = set(dead)
        if "0000" in blocked:
            return -1
        seen = {"0000"}
        queue = deque([("0000", 0)])
        while queue:
            code, turns = queue.popleft()
            if code == target:
                return turns
            for wheel in range(4):
                shown = int(code[wheel])
                for digit in (min(shown + 1, 9), (shown - 1) % 10):
                    turned = code[:wheel] + str(digit) + code[wheel + 1 :]
                    if turned not in seen and turned not in blocked:
                        seen.add(turned)
                        queue.append((turned, turns + 1))
        return -1
