"""One queue of (page, depth) pairs. A page is marked as it leaves, and repeats are skipped."""

from collections import deque


def crawl_depth(links: list[list[int]], start: int, k: int) -> list[list[int]]:
    levels: list[list[int]] = []
    visited = set()
    queue = deque([(start, 0)])
    while queue:
        page, depth = queue.popleft()
        if page in visited or depth > k:
            continue
        visited.add(page)
        if depth == len(levels):
            levels.append([])
        levels[depth].append(page)
        queue.extend((linked, depth + 1) for linked in links[page])
    return levels
