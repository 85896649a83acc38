LINKS = [(1, 3), (0, 2, 4), (1, 5), (0, 4), (1, 3, 5), (2, 4)]


def sliding_puzzle(board: list[list[int]]) -> int:
    """Bidirectional BFS, always growing the smaller side."""
    source = tuple(x for r in board for x in r)
    sink = (1, 2, 3, 4, 5, 0)
    if source == sink:
        return 0
    front, back = {source}, {sink}
    used = {source, sink}
    steps = 0
    while front and back:
        if len(front) > len(back):
            front, back = back, front
        steps += 1
        grown = set()
        for cfg in front:
            e = cfg.index(0)
            for k in LINKS[e]:
                w = list(cfg)
                w[e], w[k] = w[k], w[e]
                cand = tuple(w)
                if cand in back:
                    return steps
                if cand not in used:
                    used.add(cand)
                    grown.add(cand)
        front = grown
    return -1
