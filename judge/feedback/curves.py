"""From costs measured at several sizes to an exponent: the slope on logarithmic axes."""

import math
from collections.abc import Iterable, Sequence

import msgspec

from judge.grading.results import GrowthPoint

LEAST_POINTS = 3
# Only sizes that cost at least this share of the dearest are fitted: there, lesser terms are small.
FITTED_SHARE = 0.035


class Curve(msgspec.Struct, frozen=True):
    # Each size's best time.
    points: tuple[GrowthPoint, ...]
    exponent: float
    step_exponent: float


def fitted_part(points: Sequence[GrowthPoint]) -> Sequence[GrowthPoint]:
    least = FITTED_SHARE * points[-1].cpu_seconds
    cheap = [at for at, point in enumerate(points) if point.cpu_seconds < least]
    return points[min(max(cheap, default=-1) + 1, len(points) - LEAST_POINTS) :]


def fit_curve(first: Sequence[GrowthPoint], rounds: Sequence[Sequence[GrowthPoint]]) -> Curve:
    """A machine's speed drifts, but seldom within one round, so each round is fitted alone."""
    import statistics

    def slope(costs: Iterable[tuple[int, float]]) -> float:
        sizes, values = ([*map(math.log, column)] for column in zip(*costs, strict=True))
        return statistics.linear_regression(sizes, values).slope

    best = {point.size: point for point in first}
    for point in (point for points in rounds for point in points):
        best[point.size] = min(best[point.size], point, key=lambda each: each.cpu_seconds)
    slopes = [slope((each.size, each.cpu_seconds) for each in points) for points in rounds]
    step_slope = slope((each.size, each.steps) for each in rounds[0])
    return Curve(tuple(best.values()), round(statistics.median(slopes), 2), round(step_slope, 2))
