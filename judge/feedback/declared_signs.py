"""Whether the evidence shows a sign that a spec declares."""

import contextlib
import math
import re
from collections.abc import Iterator
from typing import Any, TypeGuard

from judge.feedback.evidence import Evidence
from judge.feedback.probing import Probe
from judge.grading.results import SHRINKABLE, Verdict
from judge.problem import signs
from judge.problem.signature import Signature

# A pattern in fewer calls than this could be chance.
LEAST_CALLS = 10
# What "none" is usually called. Code that miscounts mostly returns these from a line of their own.
SENTINELS = (0, -1)
NUMBER = re.compile(r"-?(\d{1,400}(\.\d+)?|inf)")
# The expected value, and the one that came back.
Pair = tuple[Any, Any]


def shows(sign: signs.DeclaredSign, evidence: Evidence, signature: Signature) -> bool:
    calls, growth = evidence.calls, evidence.growth
    wrong = [each for each in calls if each.verdict.verdict in SHRINKABLE]
    right = [each for each in calls if each.verdict.verdict is Verdict.ACCEPTED]
    if isinstance(sign, signs.Grows | signs.HiddenLoop):
        if wrong or growth is None:
            return False
        if isinstance(sign, signs.Grows):
            return sign.bounds[0] <= growth.step_exponent <= sign.bounds[1]
        most = sign.exponent + signs.EXPONENT_TOLERANCE
        return growth.hidden_loop and growth.step_exponent < most
    if not wrong or len(wrong) + len(right) < LEAST_CALLS:
        return False
    if any(each.verdict.verdict is Verdict.RUNTIME_ERROR for each in wrong):
        return False
    is_text = signature.kind == "program"
    answers = [_answer(each, is_text) for each in wrong]
    if isinstance(sign, signs.Answers):
        return all(_is_swapped(sign, *each) for each in answers)
    # Where several answers are right, one that was accepted counts as the expected one.
    accepted = (_read(each.case.expected, is_text) for each in right)
    pairs = [pair for each in answers for pair in _items(*each)]
    pairs += [pair for each in accepted for pair in _items(each, each)]
    return _is_off(sign, pairs) if isinstance(sign, signs.OffBy) else _gives_up(sign, pairs)


def _is_off(sign: signs.OffBy, pairs: list[Pair]) -> bool:
    def fits(expected: Any, got: Any) -> bool:
        if not _is_number(expected):
            return _same(expected, got)
        is_off = _is_number(got) and got == expected + sign.amount
        return is_off or (expected in SENTINELS and _same(expected, got))

    if not all(fits(*each) for each in pairs):
        return False
    # One value that is always mistaken for another is a different mistake.
    missed = {expected for expected, got in pairs if not _same(expected, got)}
    return len(missed) > 1 and not missed <= set(SENTINELS)


def _is_swapped(sign: signs.Answers, expected: Any, got: Any) -> bool:
    """The whole answer, or else every part of it that differs."""
    if _same(expected, sign.instead_of) and any(_same(got, each) for each in sign.values):
        return True
    differing = [each for each in _parts(expected, got) or () if not _same(*each)]
    return bool(differing) and all(_is_swapped(sign, *each) for each in differing)


def _gives_up(sign: signs.GivesUp, pairs: list[Pair]) -> bool:
    reached = [expected for expected, got in pairs if _is_number(expected) and _same(expected, got)]
    furthest, missed = max([sign.beyond, *reached]), [each for each in pairs if not _same(*each)]
    return bool(missed) and all(
        _same(got, sign.value) and _is_number(expected) and expected > furthest
        for expected, got in missed
    )


def _answer(probe: Probe, is_text: bool) -> Pair:
    got = probe.verdict.got
    if probe.verdict.encoded_got is None:
        # JSON cannot hold these, so they come as text.
        got = {"inf": math.inf, "-inf": -math.inf}.get(probe.verdict.got_text or "", got)
    return _read(probe.case.expected, is_text), _read(got, is_text)


def _read(answer: Any, is_text: bool) -> Any:
    """A program's output, as the list of its tokens."""
    return list(map(_token, answer.split())) if is_text and isinstance(answer, str) else answer


def _token(text: str) -> Any:
    if not NUMBER.fullmatch(text):
        return text
    with contextlib.suppress(ValueError):
        return int(text)
    return float(text)


def _items(expected: Any, got: Any) -> Iterator[Pair]:
    """The innermost values, as far as both have one shape."""
    if (parts := _parts(expected, got)) is None:
        yield expected, got
    for each in parts or ():
        yield from _items(*each)


def _parts(expected: Any, got: Any) -> list[Pair] | None:
    if isinstance(expected, list) and isinstance(got, list) and len(expected) == len(got):
        return list(zip(expected, got, strict=True))
    if isinstance(expected, dict) and isinstance(got, dict) and expected.keys() == got.keys():
        return [(expected[key], got[key]) for key in expected]
    return None


def _same(first: Any, second: Any) -> bool:
    return isinstance(first, bool) == isinstance(second, bool) and bool(first == second)


def _is_number(value: Any) -> TypeGuard[float]:
    return isinstance(value, int | float) and not isinstance(value, bool)
