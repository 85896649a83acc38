from itertools import product


def combination_sum(candidates: list[int], target: int) -> list[list[int]]:
    piles = [[[value] * count for count in range(target // value + 1)] for value in candidates]
    picks = ([value for pile in pick for value in pile] for pick in product(*piles))
    return [pick for pick in picks if sum(pick) == target]
