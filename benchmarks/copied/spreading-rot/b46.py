def smear(lines):
    # x = just went off
    return [s.replace("21", "2x").replace("12", "x2") for s in lines]


def transpose(lines):
    return ["".join(t) for t in zip(*lines)]


def spreading_rot(grid):
    lines = ["".join(str(n) for n in row) for row in grid]
    rounds = 0
    while "1" in "".join(lines):
        lines = transpose(smear(transpose(smear(lines))))
        if "x" not in "".join(lines):
            return -1
        lines = [s.replace("x", "2") for s in lines]
        rounds += 1
    return rounds
