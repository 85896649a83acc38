import heapq


def build_graph(n, pairs):
    """Return (successor lists, in-degrees)."""
    succ = [[] for _ in range(n)]
    waiting = [0] * n
    for after, before in pairs:
        succ[before].append(after)
        waiting[after] += 1
    return succ, waiting


def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    succ, waiting = build_graph(num_courses, prerequisites)

    # a heap gives the smallest valid order, which makes testing easier
    ready = [c for c, w in enumerate(waiting) if w == 0]
    heapq.heapify(ready)
    order = []
    while ready:
        c = heapq.heappop(ready)
        order.append(c)
        for s in succ[c]:
            waiting[s] -= 1
            if waiting[s] == 0:
                heapq.heappush(ready, s)

    return order if len(order) == num_courses else []


if __name__ == "__main__":
    assert find_order(1, []) == [0]
    assert find_order(2, [[0, 1]]) == [1, 0]
    assert find_order(2, [[0, 1], [1, 0]]) == []
