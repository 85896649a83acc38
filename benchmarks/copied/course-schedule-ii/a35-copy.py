from collections import deque

def find_order(n: int, pairs: list[list[int]]) -> list[int]:
    """Topological sort with a queue."""
    out_edges = []
    blockers = []
    for k in range(n):
        out_edges.append([])
        blockers.append(0)

    for pr in pairs:
        out_edges[pr[1]].append(pr[0])
        blockers[pr[0]] = blockers[pr[0]] + 1
    free = deque()
    for k in range(n):
        if blockers[k] == 0:
            free.append(k)
    timetable = []
    to_go = n

    while len(free) != 0:
        now = free.popleft()
        timetable.append(now)
        to_go = to_go - 1

        for nxt in out_edges[now]:
            blockers[nxt] = blockers[nxt] - 1
            if blockers[nxt] == 0:  # unlocked
                free.append(nxt)
    if to_go > 0:
        return []

    return timetable
