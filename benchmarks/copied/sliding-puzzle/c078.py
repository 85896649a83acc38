def sliding_puzzle(board):
    top = tuple(board[0])
    bot = tuple(board[1])
    agenda = [(top, bot, 0)]
    had = set()

    def sideways(row):
        x, y, z = row
        if x == 0:
            return [(y, 0, z)]
        if y == 0:
            return [(0, x, z), (x, z, 0)]
        if z == 0:
            return [(x, 0, y)]
        return []

    while agenda:
        top, bot, n = agenda[0]
        del agenda[0]
        if top == (1, 2, 3) and bot == (4, 5, 0):
            return n
        if top + bot in had:
            continue
        had.add(top + bot)
        agenda += [(t, bot, n + 1) for t in sideways(top)]
        agenda += [(top, b, n + 1) for b in sideways(bot)]
        columns = [c[::-1] if 0 in c else c for c in zip(top, bot)]
        t, b = zip(*columns)
        agenda.append((t, b, n + 1))
    return -1
