"""Follows the links on the pages of depth k too."""


def crawl_depth(links, start, k):
    levels = [[start]]
    seen = {start}
    for _ in range(k + 1):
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
