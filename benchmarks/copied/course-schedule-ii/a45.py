from collections import deque


def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    """Kahn's algorithm.

    Invariant: pending[c] counts the prerequisites of c not yet in schedule.
    Each vertex and edge is handled once, so this is O(V + E).
    """
    pending = [0] * num_courses
    dependents: list[list[int]] = [[] for _ in range(num_courses)]
    for course, prereq in prerequisites:
        assert course != prereq, "self loop"
        pending[course] += 1
        dependents[prereq].append(course)

    schedule: list[int] = []
    ready = deque(c for c, n in enumerate(pending) if n == 0)
    while ready:
        schedule.append(ready.popleft())
        for course in dependents[schedule[-1]]:
            pending[course] -= 1
            if pending[course] == 0:
                ready.append(course)

    has_cycle = len(schedule) < num_courses
    return [] if has_cycle else schedule
