def climb_stairs(n: int) -> int:
    # On the floor, there is one way to be here and no way to be a stair below.
    below, here = 0, 1
    for _ in range(n):
        below, here = here, below + here
    return here
