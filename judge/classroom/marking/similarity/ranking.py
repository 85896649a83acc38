"""Ranks the pairs among one problem's solutions, by the rare features that they share."""

import itertools
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from judge.classroom.marking.similarity.solution import Solution

# Fewer features than this agree by chance. The larger the class, the more it shows of what does.
MIN_SHARED_IN_SMALL_CLASS, MIN_SHARED_IN_LARGE_CLASS, SMALL_CLASS = 90, 60, 10
# Of those, the ones that are not common in the class.
MIN_SHARED_RARE = 25
MIN_SCORE = 0.6
# Added to the weight of all that could have matched, so that little evidence gives a low score.
DOUBT = 10
# Added to the size of the class, which says little about what is rare when it is small.
UNSEEN = 4
# For each part: entries of the index that are read, and the other parts that are then scored.
MAX_LOOKUPS, MAX_CANDIDATES = 1500, 12
MAX_FUNCTIONS = 8


class Pair(NamedTuple):
    score: float
    one: Solution
    other: Solution


class _Part(NamedTuple):
    """A whole solution, or one of its longer functions."""

    owner: int
    rare: frozenset[int]
    common: tuple[int, ...]
    weight: float


def _largest_ring(solutions: int) -> int:
    """What more solutions than this share is common, and is no evidence."""
    if solutions <= 3:
        return 2
    return max(3, min(solutions // 2, max(8, math.isqrt(4 * solutions))))


class Ranking:
    def __init__(self, solutions: Sequence[Solution], given: set[int]) -> None:
        """`given` are the features of starter code."""
        self._solutions, self._given = solutions, given
        self._counts: Counter[int] = Counter()
        for each in solutions:
            self._counts.update({feature for feature, _, _ in each.features()} - given)
        ring = self.largest_ring = _largest_ring(len(solutions))
        size = len(solutions) + UNSEEN
        beyond_small = max(0, len(solutions) - SMALL_CLASS)
        self._min_shared = max(MIN_SHARED_IN_SMALL_CLASS - beyond_small, MIN_SHARED_IN_LARGE_CLASS)
        by_count = [math.log(size / max(count, 2), size / 2) for count in range(ring + 1)]
        # Inverse document frequency, scaled to 1 for what no third solution has.
        self.weights = {
            feature: by_count[count] for feature, count in self._counts.items() if count <= ring
        }

    def is_long(self, solution: Solution) -> bool:
        """Too long to have been written twice by chance."""
        own = {feature for feature, _, _ in solution.features()} - self._given
        return len(own) >= MIN_SHARED_IN_SMALL_CLASS

    def is_distinctive(self, solution: Solution) -> bool:
        return any(self._parts(0, solution))

    def pairs(self) -> list[Pair]:
        """Most alike first. The first of each pair is of the class being graded."""
        solutions = self._solutions
        parts = [part for each in enumerate(solutions) for part in self._parts(*each)]
        index: dict[int, list[int]] = defaultdict(list)
        for number, part in enumerate(parts):
            for feature in part.rare:
                if self._counts[feature] > 1:
                    index[feature].append(number)
        best: dict[tuple[int, int], float] = {}
        for part in parts:
            if solutions[part.owner].term is not None:
                continue
            for other in _candidates(part, parts, index):
                if (score := self._score(part, other)) >= MIN_SCORE:
                    is_first = solutions[other.owner].term is not None or part.owner < other.owner
                    key = (part.owner, other.owner) if is_first else (other.owner, part.owner)
                    best[key] = max(score, best.get(key, 0))
        ranked = sorted(best, key=lambda key: (-best[key], key))
        return [Pair(best[one, other], solutions[one], solutions[other]) for one, other in ranked]

    def _parts(self, owner: int, solution: Solution) -> Iterator[_Part]:
        functions: dict[int, set[int]] = defaultdict(set)
        for feature, _, function in solution.features():
            functions[function].add(feature)
        whole = set[int]().union(*functions.values())
        longest = sorted(functions.values(), key=len, reverse=True)[:MAX_FUNCTIONS]
        # A function that is most of the solution would say the same again.
        for features in whole, *(each for each in longest if 4 * len(each) < 3 * len(whole)):
            own = features - self._given
            rare = frozenset(filter(self.weights.__contains__, own))
            if len(own) >= self._min_shared and len(rare) >= MIN_SHARED_RARE:
                yield _Part(owner, rare, tuple(own - rare), self._weight(rare))

    def _score(self, one: _Part, other: _Part) -> float:
        shared = one.rare & other.rare
        if len(shared) < MIN_SHARED_RARE:
            return 0
        score = self._weight(shared) / ((one.weight + other.weight) / 2 + DOUBT)
        if score < MIN_SCORE:
            return 0
        common = set(one.common).intersection(other.common)
        return round(score, 3) if len(shared) + len(common) >= self._min_shared else 0

    def _weight(self, features: Iterable[int]) -> float:
        return math.fsum(map(self.weights.__getitem__, features))


def _candidates(part: _Part, parts: list[_Part], index: dict[int, list[int]]) -> Iterator[_Part]:
    """Those that share most of its rarest features. Scoring every pair would be quadratic."""
    met: Counter[int] = Counter()
    lookups = 0
    for holders in sorted(filter(None, map(index.get, sorted(part.rare))), key=len):
        met.update(holders)
        if (lookups := lookups + len(holders)) > MAX_LOOKUPS:
            break
    others = (parts[each] for each in sorted(met, key=met.__getitem__, reverse=True))
    return itertools.islice((each for each in others if each.owner != part.owner), MAX_CANDIDATES)
