from enum import Enum, auto


class Mark(Enum):
    NEW = auto()
    OPEN = auto()
    CLOSED = auto()


def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    """Post-order DFS, iterative because a 2000-long chain overflows Python's stack."""
    requires: list[list[int]] = [[] for _ in range(num_courses)]
    for course, requirement in prerequisites:
        requires[course].append(requirement)

    marks = [Mark.NEW] * num_courses
    plan: list[int] = []
    for root in range(num_courses):
        if marks[root] is not Mark.NEW:
            continue
        marks[root] = Mark.OPEN
        stack = [(root, iter(requires[root]))]
        while stack:
            node, edges = stack[-1]
            child = next(edges, None)
            if child is None:
                stack.pop()
                marks[node] = Mark.CLOSED
                plan.append(node)
            elif marks[child] is Mark.OPEN:
                return []
            elif marks[child] is Mark.NEW:
                marks[child] = Mark.OPEN
                stack.append((child, iter(requires[child])))
    return plan
