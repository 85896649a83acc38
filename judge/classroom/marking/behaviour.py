"""How a failing solution answers the small public cases, in a form that is quick to compare."""

from collections.abc import Iterator
from typing import Any

import msgspec

from judge.classroom.marking.masking import masked_message
from judge.classroom.records import Behaviour
from judge.feedback.probing import Budget, Probe, each_probe
from judge.grading.cases import Case
from judge.grading.compiled_submission import CompiledSubmission
from judge.grading.results import SHRINKABLE, Verdict
from judge.problem.spec import Comparison
from judge.storage.cache import digest

SECONDS, STALL_SECONDS = 2.0, 0.1
# Each takes its whole time. A count, unlike the clock, stops like solutions at the same case.
MAX_STALLS = 3
# Fewer wrong answers than this may share an offset by chance.
LEAST_FOR_OFFSET = 3
KEY_LENGTH, SIGNIFICANT_DIGITS = 16, 6


def behaviour_of(compiled: CompiledSubmission, cases: list[Case]) -> Behaviour | None:
    """None if it passes them all, or is too slow to be compared."""
    probes = _probes(compiled, cases)
    failed = {at: each for at, each in enumerate(probes) if not _passed(each)}
    if not failed:
        return None
    outcomes = [_outcome(each, compiled.spec.comparison) for each in failed.values()]
    places = repr(list(failed))
    return Behaviour(
        tried=len(probes),
        failed=len(failed),
        cases=digest(places)[:KEY_LENGTH],
        answers=digest(places, *outcomes)[:KEY_LENGTH],
        is_blanket=_is_blanket(probes, list(failed.values()), outcomes),
        offset=_offset(list(failed.values())),
    )


def _probes(compiled: CompiledSubmission, cases: list[Case]) -> list[Probe]:
    probes, stalls = [], 0
    with compiled.slots.borrow() as slot:
        for each in each_probe(compiled, cases, slot, STALL_SECONDS, Budget(SECONDS)):
            probes.append(each)
            stalls += not _passed(each) and each.verdict.verdict not in SHRINKABLE
            if stalls == MAX_STALLS:
                return probes
    return probes if len(probes) == len(cases) else []


def _passed(probe: Probe) -> bool:
    return probe.verdict.verdict is Verdict.ACCEPTED


def _outcome(probe: Probe, comparison: Comparison) -> str | bytes:
    found = probe.verdict
    if found.encoded_got is not None:
        return _encoded(_canonical(found.got, comparison, 0))
    if found.verdict not in SHRINKABLE:
        return "stalled"
    return masked_message(found.message)


def _canonical(value: Any, comparison: Comparison, depth: int) -> Any:
    """Equal for answers that the problem takes for the same."""
    if isinstance(value, float) and comparison.tolerance:
        return float(f"{value:.{SIGNIFICANT_DIGITS}g}")
    if not isinstance(value, list):
        return value
    items = [_canonical(each, comparison, depth + 1) for each in value]
    return sorted(items, key=_encoded) if depth in comparison.unordered else items


def _encoded(value: Any) -> bytes:
    return msgspec.json.encode(value, order="sorted")


def _is_blanket(probes: list[Probe], failed: list[Probe], outcomes: list[str | bytes]) -> bool:
    """Unrelated faults can all end in "not found", in one error, or in the input unchanged."""
    if len(set(outcomes)) == 1:
        got = failed[0].verdict.encoded_got
        chances = sum(each.case.encoded_expected != got for each in probes)
        return 2 * len(failed) > chances
    return 2 * len(failed) > len(probes) and all(map(_did_nothing, failed))


def _did_nothing(probe: Probe) -> bool:
    got = probe.verdict.got
    if got is msgspec.UNSET or got in msgspec.json.decode(probe.case.encoded_args):
        return True
    return isinstance(got, list) and len({*map(_encoded, _leaves(got))} - {b"null"}) <= 1


def _leaves(value: list[Any]) -> Iterator[Any]:
    for each in value:
        yield from _leaves(each) if isinstance(each, list) else [each]


def _offset(failed: list[Probe]) -> int | None:
    pairs = [(each.verdict.got, each.case.expected) for each in failed]
    if len(pairs) < LEAST_FOR_OFFSET or any(
        type(each) is not int for pair in pairs for each in pair
    ):
        return None
    offsets = {got - expected for got, expected in pairs}
    is_one_answer = len({got for got, _ in pairs}) == 1
    # A wrong answer may be thousands of digits long.
    return (
        offsets.pop() if len(offsets) == 1 and not is_one_answer and abs(*offsets) < 100 else None
    )
