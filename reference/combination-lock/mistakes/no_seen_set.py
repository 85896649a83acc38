"""Never records which codes it has visited."""

from collections import deque


def open_lock(dead, target):
    blocked = set(dead)
    if "0000" in blocked:
        return -1
    queue = deque([("0000", 0)])
    while queue:
        code, turns = queue.popleft()
        if code == target:
            return turns
        for wheel in range(4):
            for step in (1, -1):
                digit = (int(code[wheel]) + step) % 10
                turned = code[:wheel] + str(digit) + code[wheel + 1 :]
                if turned not in blocked:
                    queue.append((turned, turns + 1))
    return -1
