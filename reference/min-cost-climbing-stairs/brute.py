from itertools import compress, pairwise, product


def min_cost_climbing_stairs(cost: list[int]) -> int:
    choices = product((0, 1), repeat=len(cost))
    return min(sum(compress(cost, used)) for used in choices if (0, 0) not in pairwise(used))
