from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator


def kahn(nodes: Iterable[int], edges: list[tuple[int, int]]) -> Iterator[int]:
    """Yield nodes in dependency order, stopping early on a cycle. O(V + E)."""
    unmet = Counter(dst for _, dst in edges)
    out = defaultdict(list)
    for src, dst in edges:
        out[src].append(dst)

    ready = deque(n for n in nodes if n not in unmet)
    while ready:
        yield (node := ready.popleft())
        for dst in out.pop(node, ()):
            unmet[dst] -= 1
            if not unmet[dst]:
                ready.append(dst)


def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    order = list(kahn(range(num_courses), [(b, a) for a, b in prerequisites]))
    if len(order) < num_courses:
        order.clear()
    return order
