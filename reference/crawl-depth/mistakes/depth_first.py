"""Recurses into each unseen link, so a page keeps the depth of the first route to it."""


def crawl_depth(links, start, k):
    levels = []
    seen = set()

    def visit(page, depth):
        seen.add(page)
        if depth == len(levels):
            levels.append([])
        levels[depth].append(page)
        for linked in links[page]:
            if depth < k and linked not in seen:
                visit(linked, depth + 1)

    visit(start, 0)
    return levels
