"""Assumes that no lock needs more than a full circle of each wheel."""

from collections import deque

MOST_TURNS = 40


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
            if turns == MOST_TURNS:
                continue
            for wheel in range(4):
                for step in (1, -1):
                    digit = (int(code[wheel]) + step) % 10
                    turned = code[:wheel] + str(digit) + code[wheel + 1 :]
                    if turned not in seen and turned not in blocked:
                        seen.add(turned)
                        queue.append((turned, turns + 1))
        return -1
