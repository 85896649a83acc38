"""Treats the code as one number, so that a wheel passing 9 carries into the next."""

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
        for place in (1, 10, 100, 1000):
            for step in (place, -place):
                turned = str((int(code) + step) % 10000).zfill(4)
                if turned not in seen and turned not in blocked:
                    seen.add(turned)
                    queue.append((turned, turns + 1))
    return -1
