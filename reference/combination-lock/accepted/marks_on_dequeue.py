"""Breadth-first search that marks a code as it leaves the queue, and skips the repeats."""

from collections import deque


def open_lock(dead: list[str], target: str) -> int:
    closed = set(dead)
    queue = deque([("0000", 0)])
    while queue:
        code, turns = queue.popleft()
        if code in closed:
            continue
        if code == target:
            return turns
        closed.add(code)
        for wheel in range(4):
            for step in (1, -1):
                digits = [int(digit) for digit in code]
                digits[wheel] = (digits[wheel] + step) % 10
                queue.append(("".join(map(str, digits)), turns + 1))
    return -1
