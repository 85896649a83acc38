"""A stated complexity, checked against the lesson's and against the measured growth."""

import itertools
import math
import re
from collections.abc import Collection, Iterator
from typing import Literal

from judge.grading.results import Growth, Record
from judge.practice.interview.big_o import Bound, typed_bounds, written_bounds
from judge.practice.interview.orders import degree, order_of, renamed

# `lower` and `higher` are said of the stated bound.
Outcome = Literal["same", "close", "lower", "higher", "unknown"]

MAX_SIZES = 4
# Letters with a meaning of their own, so never another name for the lesson's size.
HEIGHT = "h"
NOTABLE_GAP, TRUSTED_GAP = 0.5, 0.4
EXPONENTIAL = re.compile(r"\bexponential\b", re.IGNORECASE)
POWER_IN_PROSE = re.compile(r"\. .*\d\^[a-z]")
UNREADABLE = "It cannot be read as a bound such as O(n log n), so it was not compared."


class Check(Record, frozen=True):
    outcome: Outcome
    message: str


def is_readable(stated: str) -> bool:
    return bool(_stated_bounds(stated) or EXPONENTIAL.search(stated))


def part_about(stated: str, subject: Literal["time", "space"]) -> str:
    """Of an answer such as `O(n) time, O(1) space`. Empty unless it names space and has parts."""
    parts = re.split(r"[,;](?![^(]*\))|\band\b|\bwith\b", stated)
    about_space = [each for each in parts if re.search("space|memory", each, re.IGNORECASE)]
    others = [each for each in parts if each not in about_space and each.strip()]
    if not (about_space and others):
        return ""
    return ",".join(about_space if subject == "space" else others).strip()


def against_lesson(stated: str, lesson: str, parameters: Collection[str] = ()) -> Check:
    """A size that is one of the problem's `parameters` means that parameter on both sides."""
    own, every = _stated_bounds(stated), written_bounds(lesson)
    main = written_bounds(_first_sentence(lesson)) or every
    if not is_readable(stated):
        return Check("unknown", UNREADABLE)
    if not main:
        return Check("unknown", "The lesson gives no bound that can be compared with it.")
    is_exponential = not own or math.isinf(degree(own[0]))
    if is_exponential and not math.isinf(degree(main[0])) and POWER_IN_PROSE.search(lesson):
        return Check("unknown", "The lesson's bound has a size that itself grows exponentially.")
    if not own:
        if math.isinf(degree(main[0])):
            return Check("close", "It is exponential. The lesson gives the bound itself.")
        return Check("higher", "It is higher than the lesson's, which is not exponential.")
    fixed = {name.lower() for name in parameters}
    costliest = max(own, key=degree)
    if all(_compare(costliest, each, fixed).outcome != "same" for each in main):
        own = [costliest]
    checks = [[_compare(mine, theirs, fixed) for theirs in main] for mine in own]
    matches = [[each.outcome == "same" for each in row] for row in checks]
    if all(map(any, zip(*matches, strict=True))):
        return next(each for row in checks for each in row if each.outcome == "same")
    if any(map(any, matches)):
        return Check("close", "It matches one of the lesson's bounds, and leaves out another.")
    if any(_compare(own[0], each, fixed).outcome == "same" for each in every[len(main) :]):
        return Check("close", "The lesson names this bound, but for another approach or part.")
    if len({each.outcome for each in checks[0]}) > 1:
        return Check("unknown", "The lesson gives several bounds, and it matches none of them.")
    return checks[0][0]


def against_growth(stated: str, lesson: str, growth: Growth | None, per_call: bool) -> Check:
    """With `per_call`, bounds are for one call of a method, and the timings for n of them."""
    if growth is None:
        return Check("unknown", "Its growth could not be measured on this problem's inputs.")
    measured = f"Your time grew as n^{growth.exponent:.1f} for n {growth.unit}"
    expected = _expected_exponent(stated, lesson, growth, per_call)
    if expected is None:
        model = f"and the model answer's as n^{growth.reference_exponent:.1f}"
        return Check("unknown", f"{measured}, {model}. That cannot be compared with your bound.")
    if growth.exponent - expected > NOTABLE_GAP:
        cause = f" {growth.message}" if growth.hidden_loop else ""
        return Check("lower", f"{measured}, which is more steeply than you said.{cause}")
    if expected - growth.exponent > NOTABLE_GAP:
        doubt = "Your bound may be loose, or these inputs not its worst case."
        return Check("higher", f"{measured}, which is less steeply than you said. {doubt}")
    return Check("same", f"{measured}, which fits. Timing cannot show a factor of log n.")


def _first_sentence(text: str) -> str:
    """Later ones are about other approaches, or lesser methods."""
    return re.split(r"\.\s", text)[0]


def _stated_bounds(stated: str) -> list[Bound]:
    return typed_bounds(_first_sentence(stated)) or typed_bounds(stated)


def _expected_exponent(stated: str, lesson: str, growth: Growth, per_call: bool) -> float | None:
    """The measured size need not be the bound's n: the model answer's growth tells if it is."""
    own, main = _stated_bounds(stated), written_bounds(_first_sentence(lesson))
    if not (own and main):
        return None
    mine, theirs = max(own, key=degree), max(main, key=degree)
    if _compare(mine, theirs, ()).outcome == "same":
        return growth.reference_exponent
    is_in_same_sizes = mine.sizes == theirs.sizes or len(mine.sizes | theirs.sizes) <= 1
    model_fits = abs(degree(theirs) + per_call - growth.reference_exponent) <= TRUSTED_GAP
    return degree(mine) + per_call if model_fits and (is_in_same_sizes or not mine.sizes) else None


def _compare(mine: Bound, theirs: Bound, fixed: Collection[str]) -> Check:
    if max(len(mine.sizes), len(theirs.sizes)) > MAX_SIZES:
        return Check("unknown", "It has too many sizes to be compared.")
    for names in _renamings(mine.sizes, theirs.sizes, fixed):
        if order_of(renamed(mine, names), theirs) == "same":
            pairs = [f"your {old} is its {new}" for old, new in names.items() if old != new]
            condition = f", if {' and '.join(pairs)}" * bool(pairs)
            return Check("same", f"It matches the lesson{condition}.")
    as_n = dict.fromkeys(mine.sizes | theirs.sizes, "n")
    alike = order_of(renamed(mine, as_n), renamed(theirs, as_n))
    if alike == "same":
        sizes = sorted(mine.sizes | theirs.sizes)
        listed = f"{', '.join(sizes[:-1])} and {sizes[-1]}"
        return Check("close", f"It matches the lesson only where {listed} are about equal.")
    order = "mixed"
    if mine.sizes == theirs.sizes or not (mine.sizes and theirs.sizes):
        order = order_of(mine, theirs)
    elif math.isinf(degree(mine)) != math.isinf(degree(theirs)) or (
        theirs.sizes == {"n"} and any(_renamings(mine.sizes, theirs.sizes, fixed))
    ):
        order = alike
    if order == "lower":
        return Check(
            "lower",
            "It is lower than the lesson's. Unless your way is better, you left something out.",
        )
    if order == "higher":
        return Check("higher", "It is higher than the lesson's: a loose bound, or a costlier way.")
    return Check("unknown", "The two cannot be compared without knowing how their sizes relate.")


def _renamings(
    mine: frozenset[str], theirs: frozenset[str], fixed: Collection[str]
) -> Iterator[dict[str, str]]:
    """The learner's letters as the lesson's, those that keep the most first."""
    if len(mine) != len(theirs):
        return
    every = [
        dict(zip(sorted(mine), e, strict=True)) for e in itertools.permutations(sorted(theirs))
    ]
    for names in sorted(every, key=lambda each: sum(old[0] != new[0] for old, new in each.items())):
        moved = [(old, new) for old, new in names.items() if old != new]
        # `nums` may stand for its length, but a `k` that is given is not the lesson's n.
        is_taken = (len(old) == 1 and (old in fixed or old == HEIGHT) for old, _ in moved)
        if not any(is_taken) and not any(new in fixed and new in mine for _, new in moved):
            yield names
