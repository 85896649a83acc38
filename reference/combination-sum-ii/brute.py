from itertools import combinations


def combination_sum2(candidates: list[int], target: int) -> list[list[int]]:
    picks = (pick for size in range(target) for pick in combinations(candidates, size + 1))
    return [list(way) for way in {tuple(sorted(pick)) for pick in picks if sum(pick) == target}]
