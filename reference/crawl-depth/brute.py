"""Lower each page's depth along every link until nothing changes, then sort pages by depth."""


def crawl_depth(links: list[list[int]], start: int, k: int) -> list[list[int]]:
    pages = range(len(links))
    depth = [0 if page == start else k + 1 for page in pages]
    for _ in pages:
        for page in pages:
            for linked in links[page]:
                depth[linked] = min(depth[linked], depth[page] + 1)
    return [
        [page for page in pages if depth[page] == wanted] for wanted in sorted(set(depth) - {k + 1})
    ]
