"""Finds the depth of every page, with a list for a queue, and groups the pages afterwards."""


def crawl_depth(links: list[list[int]], start: int, k: int) -> list[list[int]]:
    depth = {start: 0}
    queue = [start]
    while queue:
        page = queue.pop(0)
        for linked in links[page]:
            if linked not in depth:
                depth[linked] = depth[page] + 1
                queue.append(linked)
    deepest = min(k, max(depth.values()))
    return [sorted(page for page in depth if depth[page] == at) for at in range(deepest + 1)]
