"""A* search, guided by the turns that would remain if no code were dead."""

from heapq import heappop, heappush


def open_lock(dead: list[str], target: str) -> int:
    def at_least(code: str) -> int:
        gaps = [abs(int(shown) - int(wanted)) for shown, wanted in zip(code, target, strict=True)]
        return sum(min(gap, 10 - gap) for gap in gaps)

    closed = set(dead)
    heap = [(at_least("0000"), 0, "0000")]
    while heap:
        _, turns, code = heappop(heap)
        if code in closed:
            continue
        if code == target:
            return turns
        closed.add(code)
        for i in range(4):
            for step in (1, -1):
                turned = code[:i] + str((int(code[i]) + step) % 10) + code[i + 1 :]
                if turned not in closed:
                    heappush(heap, (turns + 1 + at_least(turned), turns + 1, turned))
    return -1
