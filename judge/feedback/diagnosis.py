"""Names a known mistake from behaviour alone, or says nothing."""

from collections.abc import Sequence
from typing import Any

import msgspec

from judge.feedback.probing import Probe, probe
from judge.grading.cases import Case
from judge.grading.compiled_submission import CompiledSubmission
from judge.grading.problem_context import ProblemContext
from judge.grading.results import SHRINKABLE, Diagnosis, Growth, Verdict
from judge.problem import calls
from judge.problem.mistakes import Mistake
from judge.problem.process import ProblemCodeError
from judge.problem.types import type_mismatch
from judge.sandbox.slots import Slots
from judge.storage.cache import digest
from judge.submission.reading import read_submission

# Fewer agreements than this could be chance.
LEAST_EVIDENCE = 12
UNKNOWN = ""
# A solution's own failing cases may be large.
FAILING_CASE_SECONDS = 1.0


class Evidence(msgspec.Struct, frozen=True):
    verdict: Verdict
    # The first probes of each of the suite's sets.
    probes: list[list[Probe]]
    # This solution's own failing cases.
    failures: list[Probe]
    growth: Growth | None = None


def mistakes_that_answer_alike(
    context: ProblemContext, compiled: CompiledSubmission, evidence: Evidence, stall_seconds: float
) -> list[Mistake]:
    with compiled.slots.for_other_code() as slots:
        return [
            each
            for each in _suspects(context, evidence.verdict)
            if _MistakeFile(context, slots, compiled.program.policy, each).matches(
                evidence, stall_seconds
            )
        ]


def mistakes_whose_sign_shows(context: ProblemContext, evidence: Evidence) -> list[Mistake]:
    suspects = _suspects(context, evidence.verdict)
    if not (signs := [each.sign for each in suspects if each.sign]):
        return []
    shown = context.process.call("feedback", calls.signs_shown, signs, _as_data(context, evidence))
    return [each for each in suspects if each.sign in shown]


def diagnosis_from(found: list[Mistake]) -> Diagnosis | None:
    return Diagnosis(found[0].id, found[0].message.strip()) if len(found) == 1 else None


def _suspects(context: ProblemContext, verdict: Verdict) -> list[Mistake]:
    """Another way of writing a mistake may raise where the known file answers wrongly."""
    return [
        mistake
        for mistake in context.spec.mistakes
        if any((stated in SHRINKABLE) == (verdict in SHRINKABLE) for stated in mistake.verdicts)
    ]


def _as_data(context: ProblemContext, evidence: Evidence) -> dict[str, Any]:
    """Signs get only answers of the declared type, so that a submission cannot make one raise."""
    signature = context.spec.signature

    def call(each: Probe) -> dict[str, Any]:
        got, args = each.verdict.got, each.case.args(signature)
        typed = got is not msgspec.UNSET and not type_mismatch(got, signature.answer_type(args), "")
        return {
            "args": args,
            "expected": each.case.expected,
            "got": got if typed else None,
            "verdict": each.verdict.verdict,
        }

    made = [call(each) for probes in (*evidence.probes, evidence.failures) for each in probes]
    return {"verdict": evidence.verdict, "calls": made, "growth": evidence.growth}


class _MistakeFile:
    """A mistake's own file, to be compared with a submission answer by answer."""

    def __init__(
        self, context: ProblemContext, slots: Slots, policy: bool, mistake: Mistake
    ) -> None:
        self._context, self._slots, self._policy, self._mistake = context, slots, policy, mistake
        self._compiled: CompiledSubmission | None = None

    def matches(self, evidence: Evidence, stall_seconds: float) -> bool:
        agreements = wrong_alike = 0
        # Most suspects are cleared by the first set, and their other answers are never needed.
        for number, probes in enumerate([*evidence.probes, evidence.failures]):
            if not probes:
                continue
            if number < len(evidence.probes):
                theirs = self._remembered(number, stall_seconds)
            else:
                seconds = max(FAILING_CASE_SECONDS, stall_seconds)
                theirs = self._behaviour([each.case for each in probes], seconds)
            for each, behaviour in zip(probes, theirs, strict=False):
                if UNKNOWN in (behaviour, ours := _behaviour_in(each)):
                    continue
                if behaviour != ours:
                    return False
                agreements += 1
                wrong_alike += each.verdict.verdict is not Verdict.ACCEPTED
        return agreements >= LEAST_EVIDENCE and wrong_alike > 0

    def _remembered(self, number: int, stall_seconds: float) -> list[str]:
        cache, problem = self._context.sandbox.cache, self._context.problem
        key = digest("mistake", problem.fingerprint, self._mistake.id, f"{number} {stall_seconds}")
        if stored := cache.load(key, lambda data: msgspec.json.decode(data, type=list[str])):
            return stored
        behaviour = self._behaviour(self._context.suite.probes[number], stall_seconds)
        cache.put(key, msgspec.json.encode(behaviour))
        return behaviour

    def _behaviour(self, cases: Sequence[Case], stall_seconds: float) -> list[str]:
        self._compiled = self._compiled or self._compile()
        with self._slots.borrow() as slot:
            probes = probe(self._compiled, cases, slot, stall_seconds)
        return [_behaviour_in(each) for each in probes]

    def _compile(self) -> CompiledSubmission:
        path = self._context.problem.folder / "mistakes" / self._mistake.file_name
        if path.is_file():
            compiled = self._context.compile(read_submission(path), self._slots, self._policy)
            if isinstance(compiled, CompiledSubmission):
                return compiled
        raise ProblemCodeError(path, 1, "It is missing, or does not compile.")


def _behaviour_in(probed: Probe) -> str:
    found = probed.verdict
    if found.verdict is Verdict.ACCEPTED:
        return "right"
    if found.verdict not in SHRINKABLE:
        return UNKNOWN
    if found.encoded_got is None:
        return f"{found.error} {found.got_text}"
    return digest(msgspec.json.encode(found.got, order="sorted"))[:16]
