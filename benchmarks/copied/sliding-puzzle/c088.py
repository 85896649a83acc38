def sliding_puzzle(board: list[list[int]]) -> int:
    # Read the tray clockwise: it is a ring of 6 with one chord (1-4).
    ring = tuple(board[0] + board[1][::-1])
    solved = (1, 2, 3, 0, 5, 4)
    wave = {ring}
    everything = {ring}
    for turn in range(720):
        if solved in wave:
            return turn
        following = set()
        for ring in wave:
            gap = ring.index(0)
            choices = [(gap + 1) % 6, (gap - 1) % 6]
            if gap in (1, 4):
                choices.append(5 - gap)
            for choice in choices:
                r = list(ring)
                r[gap] = r[choice]
                r[choice] = 0
                following.add(tuple(r))
        wave = following - everything
        if not wave:
            break
        everything |= wave
    return -1
