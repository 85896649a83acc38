"""Breadth-first search over the codes that the lock can show."""

from collections import deque
from collections.abc import Iterator

START = "0000"
ADJACENT_DIGITS = {
    str(digit): (str((digit + 1) % 10), str((digit - 1) % 10)) for digit in range(10)
}


def one_turn_from(code: str) -> Iterator[str]:
    for wheel, shown in enumerate(code):
        for digit in ADJACENT_DIGITS[shown]:
            yield code[:wheel] + digit + code[wheel + 1 :]


def open_lock(dead: list[str], target: str) -> int:
    if START in dead:
        return -1
    # Dead codes and codes already found get the same treatment: never go there.
    closed = {START, *dead}
    queue = deque([(START, 0)])
    while queue:
        code, turns = queue.popleft()
        # Codes leave the queue nearest first, so the first route to arrive is a shortest one.
        if code == target:
            return turns
        for turned in one_turn_from(code):
            if turned not in closed:
                closed.add(turned)
                queue.append((turned, turns + 1))
    return -1
