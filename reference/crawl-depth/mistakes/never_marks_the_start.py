"""Leaves the start out of the seen set."""


def crawl_depth(links, start, k):
    levels = [[start]]
    seen = set()
    for _ in range(k):
        deeper = []
        for page in levels[-1]:
            for linked in links[page]:
                if linked not in seen:
                    seen.add(linked)
                    deeper.append(linked)
        if not deeper:
            break
        levels.append(deeper)
    return levels
