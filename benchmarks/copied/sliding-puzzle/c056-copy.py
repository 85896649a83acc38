from collections import namedtuple, deque

Item = namedtuple('Item', ['tiles', 'gap', 'moves'])

def sliding_puzzle(board: list[list[int]]) -> int:
    cells = [(y, x) for y in range(2) for x in range(3)]

    # two cells touch when they are distance 1 apart
    touching = {}
    for a, u in enumerate(cells):
        touching[a] = []
        for b, v in enumerate(cells):
            if abs(u[0]-v[0]) + abs(u[1]-v[1]) == 1:
                touching[a].append(b)

    start = tuple(board[y][x] for y, x in cells)
    q = deque([Item(start, start.index(0), 0)])
    seen = {start}

    while q:
        it = q.popleft()
        if it.tiles == (1,2,3,4,5,0):
            return it.moves

        for b in touching[it.gap]:
            nxt = list(it.tiles)
            nxt[it.gap] = nxt[b]
            nxt[b] = 0
            nxt = tuple(nxt)
            if nxt not in seen:
                seen.add(nxt)
                q.append(Item(nxt, b, it.moves+1))

    return -1
