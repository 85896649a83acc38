"""Looks for the target only after a turn, so it misses a lock that starts open."""

from collections import deque


def open_lock(dead, target):
    blocked = set(dead)
    if "0000" in blocked:
        return -1
    seen = {"0000"}
    queue = deque([("0000", 0)])
    while queue:
        code, turns = queue.popleft()
        for wheel in range(4):
            for step in (1, -1):
                digit = (int(code[wheel]) + step) % 10
                turned = code[:wheel] + str(digit) + code[wheel + 1 :]
                if turned not in seen and turned not in blocked:
                    if turned == target:
                        return turns + 1
                    seen.add(turned)
                    queue.append((turned, turns + 1))
    return -1
