"""Course ordering by topological sort."""
from collections import deque
from collections.abc import Iterator


def topological(successors: dict[int, list[int]]) -> Iterator[int]:
    """Yield each node after all of its predecessors. Stops early on a cycle."""
    blockers = dict.fromkeys(successors, 0)
    for targets in successors.values():
        for target in targets:
            blockers[target] += 1

    ready = deque(node for node, count in blockers.items() if not count)
    while ready:
        node = ready.popleft()
        yield node
        for target in successors[node]:
            blockers[target] -= 1
            if not blockers[target]:
                ready.append(target)


def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    successors = {course: [] for course in range(num_courses)}
    for later, earlier in prerequisites:
        successors[earlier].append(later)
    plan = list(topological(successors))
    if len(plan) < num_courses:
        return []
    return plan
