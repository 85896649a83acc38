"""Stops each wheel at 0 and at 9."""

from collections import deque


def open_lock(dead, target):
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
            for step in (1, -1):
                digit = int(code[wheel]) + step
                turned = code[:wheel] + str(digit) + code[wheel + 1 :]
                if 0 <= digit <= 9 and turned not in seen and turned not in blocked:
                    seen.add(turned)
                    queue.append((turned, turns + 1))
    return -1
