"""Keeps the seen pages in a list, so that each look-up is a pass over them."""


def crawl_depth(links, start, k):
    levels = [[start]]
    seen = [start]
    for _ in range(k):
        deeper = []
        for page in levels[-1]:
            for linked in links[page]:
                if linked not in seen:
                    seen.append(linked)
                    deeper.append(linked)
        if not deeper:
            break
        levels.append(deeper)
    return levels
