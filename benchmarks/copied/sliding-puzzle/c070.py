from operator import itemgetter

# for each gap position, the reorderings that one slide can produce
SHUFFLES = {
    0: [itemgetter(1, 0, 2, 3, 4, 5), itemgetter(3, 1, 2, 0, 4, 5)],
    1: [itemgetter(1, 0, 2, 3, 4, 5), itemgetter(0, 2, 1, 3, 4, 5), itemgetter(0, 4, 2, 3, 1, 5)],
    2: [itemgetter(0, 2, 1, 3, 4, 5), itemgetter(0, 1, 5, 3, 4, 2)],
    3: [itemgetter(3, 1, 2, 0, 4, 5), itemgetter(0, 1, 2, 4, 3, 5)],
    4: [itemgetter(0, 4, 2, 3, 1, 5), itemgetter(0, 1, 2, 4, 3, 5), itemgetter(0, 1, 2, 3, 5, 4)],
    5: [itemgetter(0, 1, 5, 3, 4, 2), itemgetter(0, 1, 2, 3, 5, 4)],
}


def layers(start):
    layer = {start}
    past = set()
    while layer:
        yield layer
        past |= layer
        layer = {f(s) for s in layer for f in SHUFFLES[s.index(0)]}.difference(past)


def sliding_puzzle(board: list[list[int]]) -> int:
    for depth, layer in enumerate(layers(tuple(sum(board, [])))):
        if (1, 2, 3, 4, 5, 0) in layer:
            return depth
    return -1
