"""From costs measured at several sizes to an exponent: the slope on logarithmic axes."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

import msgspec

from judge.grading.results import GrowthPoint

LEAST_POINTS, LEAST_PAIRS = 3, 5
# Only sizes that cost at least this share of the dearest are fitted: there, lesser terms are small.
FITTED_SHARE = 0.06


class Curve(msgspec.Struct, frozen=True):
    points: tuple[GrowthPoint, ...]
    exponent: float
    step_exponent: float


def fitted_part(points: Sequence[GrowthPoint]) -> Sequence[GrowthPoint]:
    least = FITTED_SHARE * points[-1].cpu_seconds
    cheap = [at for at, point in enumerate(points) if point.cpu_seconds < least]
    return points[min(max(cheap, default=-1) + 1, len(points) - LEAST_POINTS) :]


def fit_curve(first: Sequence[GrowthPoint], repeats: Sequence[GrowthPoint]) -> Curve:
    """Runs in a row mostly see the machine at one speed, so their median slope counts.

    With too few of those, each size's best time does.
    """
    import statistics

    best = {point.size: point for point in first}
    for point in repeats:
        best[point.size] = min(best[point.size], point, key=lambda each: each.cpu_seconds)
    fitted = [best[point.size] for point in fitted_part(first)]
    runs: list[Sequence[GrowthPoint]] = [
        pair for pair in pairwise(repeats) if pair[0].size < pair[1].size
    ]
    slopes = [
        _slope((each.size, each.cpu_seconds) for each in run)
        for run in (runs if len(runs) >= LEAST_PAIRS else [fitted])
    ]
    step_slope = _slope((each.size, each.steps) for each in fitted)
    return Curve(tuple(best.values()), round(statistics.median(slopes), 2), step_slope)


def _slope(costs: Iterable[tuple[int, float]]) -> float:
    import statistics

    sizes, values = ([*map(math.log, column)] for column in zip(*costs, strict=True))
    return round(statistics.linear_regression(sizes, values).slope, 2)
