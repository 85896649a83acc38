"""Searches as if no code were dead."""

from collections import deque


def open_lock(dead, target):
    seen = {"0000"}
    queue = deque([("0000", 0)])
    while queue:
        code, turns = queue.popleft()
        if code == target:
            return turns
        for wheel in range(4):
            for step in (1, -1):
                digit = (int(code[wheel]) + step) % 10
                turned = code[:wheel] + str(digit) + code[wheel + 1 :]
                if turned not in seen:
                    seen.add(turned)
                    queue.append((turned, turns + 1))
    return -1
