"""Marks a page when it is visited, by which time other links may have found it too."""


def crawl_depth(links, start, k):
    levels = [[start]]
    seen = set()
    for _ in range(k):
        deeper = []
        for page in levels[-1]:
            seen.add(page)
            for linked in links[page]:
                if linked not in seen:
                    deeper.append(linked)
        if not deeper:
            break
        levels.append(deeper)
    return levels
