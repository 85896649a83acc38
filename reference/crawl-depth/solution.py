"""Breadth-first search a whole level at a time, for at most k levels beyond the start."""


def crawl_depth(links: list[list[int]], start: int, k: int) -> list[list[int]]:
    levels: list[list[int]] = []
    seen = {start}
    level = [start]
    # The number of finished levels is also the depth of the one in hand.
    while level and len(levels) <= k:
        levels.append(level)
        deeper = []
        for page in level:
            for linked in links[page]:
                # Marking a page as soon as it is found keeps a second link from listing it again.
                if linked not in seen:
                    seen.add(linked)
                    deeper.append(linked)
        level = deeper
    return levels
