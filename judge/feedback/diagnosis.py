"""Names a known mistake from behaviour alone, or says nothing."""

from collections.abc import Sequence
from typing import Any

import msgspec

from judge.feedback.probing import STALL_SECONDS, Probe, probe, probe_panels
from judge.feedback.shrinking import kind_of_failure
from judge.grading.cases import Case
from judge.grading.compiled_submission import CompiledSubmission
from judge.grading.problem_context import ProblemContext
from judge.grading.results import SHRINKABLE, Diagnosis, Growth, Verdict
from judge.problem.process import ProblemCodeError
from judge.problem.spec import Mistake
from judge.problem.types import type_mismatch
from judge.sandbox.slots import Slots
from judge.storage.cache import digest
from judge.submission.reading import read_submission

# Fewer agreements than this could be chance.
LEAST_EVIDENCE = 12
UNKNOWN = ""


def diagnose(
    context: ProblemContext,
    verdict: Verdict,
    panels: list[list[Probe]],
    failures: list[Probe],
    growth: Growth | None,
) -> Diagnosis | None:
    """`panels` are the first probes of each standard panel; `failures` are this solution's own."""
    suspects = [each for each in context.spec.mistakes if _could_give(each, verdict)]
    found: list[Mistake] = []
    if verdict in SHRINKABLE:
        with Slots(context.sandbox, width=1) as slots:
            found = [
                each for each in suspects if _Twin(context, slots, each).matches(panels, failures)
            ]
    if not found:
        probes = [each for panel in (*panels, failures) for each in panel]
        found = _showing_their_sign(context, suspects, _evidence(context, verdict, probes, growth))
    return Diagnosis(found[0].id, found[0].message.strip()) if len(found) == 1 else None


def _could_give(mistake: Mistake, verdict: Verdict) -> bool:
    """Another way of writing a mistake may raise where the known file answers wrongly."""
    return any((stated in SHRINKABLE) == (verdict in SHRINKABLE) for stated in mistake.verdicts)


def _showing_their_sign(
    context: ProblemContext, suspects: list[Mistake], evidence: dict[str, Any]
) -> list[Mistake]:
    signs = [each.sign for each in suspects if each.sign]
    shown = context.process.request("each_of", "feedback", signs, [evidence]) if signs else []
    present = {sign for sign, is_shown in zip(signs, shown, strict=True) if is_shown is True}
    return [each for each in suspects if each.sign in present]


def _evidence(
    context: ProblemContext, verdict: Verdict, probes: list[Probe], growth: Growth | None
) -> dict[str, Any]:
    """Signs get only answers of the declared type, so that a submission cannot make one raise."""
    signature = context.spec.signature

    def call(each: Probe) -> dict[str, Any]:
        got = each.ruling.got
        typed = got is not msgspec.UNSET and not type_mismatch(got, signature.return_type, "")
        return {
            "args": each.case.args(signature),
            "expected": each.case.expected,
            "got": got if typed else None,
            "verdict": each.ruling.verdict,
        }

    return {"verdict": verdict, "calls": [call(each) for each in probes], "growth": growth}


class _Twin:
    """A mistake's own file, to be compared with a submission answer by answer."""

    def __init__(self, context: ProblemContext, slots: Slots, mistake: Mistake) -> None:
        self._context, self._slots, self._mistake = context, slots, mistake
        self._compiled: CompiledSubmission | None = None

    def matches(self, panels: list[list[Probe]], failures: list[Probe]) -> bool:
        standard = probe_panels(self._context.spec, self._context.suite)
        agreements = wrong_alike = 0
        # Most suspects are cleared by the first panel, and their other answers are never needed.
        for number, probes in enumerate([*panels, failures]):
            if not probes:
                continue
            if number < len(panels):
                theirs = self._remembered(number, standard[number])
            else:
                theirs = self._behaviour([each.case for each in probes], stall_seconds=1.0)
            for each, behaviour in zip(probes, theirs, strict=False):
                if UNKNOWN in (behaviour, ours := _behaviour_in(each)):
                    continue
                if behaviour != ours:
                    return False
                agreements += 1
                wrong_alike += each.ruling.verdict is not Verdict.ACCEPTED
        return agreements >= LEAST_EVIDENCE and wrong_alike > 0

    def _remembered(self, number: int, panel: list[Case]) -> list[str]:
        cache = self._context.sandbox.cache
        key = digest("mistake", self._context.problem.fingerprint, self._mistake.id, str(number))
        if stored := cache.get(key):
            return msgspec.json.decode(stored, type=list[str])
        behaviour = self._behaviour(panel, STALL_SECONDS)
        cache.put(key, msgspec.json.encode(behaviour))
        return behaviour

    def _behaviour(self, cases: Sequence[Case], stall_seconds: float) -> list[str]:
        if self._compiled is None:
            path = self._context.problem.folder / "mistakes" / self._mistake.file_name
            compiled = (
                self._context.admit(read_submission(path), self._slots) if path.is_file() else None
            )
            if not isinstance(compiled, CompiledSubmission):
                raise ProblemCodeError(str(path), 1, "It is missing, or does not compile.")
            self._compiled = compiled
        with self._slots.borrow() as slot:
            probes = probe(self._compiled, cases, slot, stall_seconds=stall_seconds)
        return [_behaviour_in(each) for each in probes]


def _behaviour_in(probed: Probe) -> str:
    ruling = probed.ruling
    if ruling.verdict is Verdict.ACCEPTED:
        return "right"
    if ruling.verdict not in SHRINKABLE:
        return UNKNOWN
    if ruling.got is msgspec.UNSET:
        return f"{kind_of_failure(ruling)[1]} {ruling.got_text}"
    return digest(msgspec.json.encode(ruling.got, order="sorted"))[:16]
