from collections import deque


def crawl_depth(links: list[list[int]], start: int, k: int) -> list[list[int]]:
    visited = [False] * len(links)
    q = deque([(start, 0)])
    groups = []
    while q:
        p, d = q.popleft()
        if d == len(groups):
            groups.append([])
        groups[d].append(p)
        if d == k:
            continue
        for to in links[p]:
            if not visited[to]:
                visited[to] = True
                q.append((to, d + 1))
    return groups
