"""Goes on adding levels after the pages have run out."""


def crawl_depth(links, start, k):
    levels = [[start]]
    seen = {start}
    for _ in range(k):
        deeper = []
        for page in levels[-1]:
            for linked in links[page]:
                if linked not in seen:
                    seen.add(linked)
                    deeper.append(linked)
        levels.append(deeper)
    return levels
