"""Always jumps straight at the target, and looks up the last few squares in a table."""

NEAR = {(0, 0): 0, (1, 0): 3, (1, 1): 2, (2, 0): 2, (2, 1): 1, (2, 2): 4}


def knight_moves(x, y):
    short, long = sorted([abs(x), abs(y)])
    jumps = 0
    while (long, short) not in NEAR:
        short, long = sorted([abs(long - 2), abs(short - 1)])
        jumps += 1
    return jumps + NEAR[long, short]
