def to_string(board):
    out = ""
    for row in board:
        for tile in row:
            out += str(tile)
    return out


def get_moves(s):
    i = s.find("0")
    spots = []
    if i >= 3:
        spots.append(i - 3)
    else:
        spots.append(i + 3)
    if i not in (0, 3):
        spots.append(i - 1)
    if i not in (2, 5):
        spots.append(i + 1)
    # x is a placeholder for the swap
    return [s.replace("0", "x").replace(s[j], "0").replace("x", s[j]) for j in spots]


def sliding_puzzle(board):
    level = [to_string(board)]
    seen = set(level)
    count = 0
    while level:
        if "123450" in level:
            return count
        next_level = []
        for s in level:
            for m in get_moves(s):
                if m not in seen:
                    seen.add(m)
                    next_level.append(m)
        level = next_level
        count += 1
    return -1
