"""Names a known mistake from behaviour alone, or says nothing."""

from collections.abc import Sequence

import msgspec

from judge.feedback.declared_signs import shows
from judge.feedback.evidence import Evidence
from judge.feedback.probing import Probe, probe, small_probe
from judge.feedback.variants import KnownVariant, variants_of
from judge.grading.cases import Case
from judge.grading.compiled_submission import CompiledSubmission
from judge.grading.problem_context import ProblemContext
from judge.grading.results import SHRINKABLE, Diagnosis, Verdict
from judge.problem import calls
from judge.problem.mistakes import Mistake
from judge.sandbox.slots import Slots
from judge.storage.cache import digest

# Fewer agreements than this could be chance.
LEAST_EVIDENCE = 12
UNKNOWN = ""
# A solution's own failing cases may be large.
FAILING_CASE_SECONDS = 1.0


def mistakes_that_answer_alike(
    context: ProblemContext, compiled: CompiledSubmission, evidence: Evidence, stall_seconds: float
) -> list[Mistake]:
    # A large answer is cut down, as a variant's will be.
    failures = [small_probe(each.case, each.verdict) for each in evidence.failures]
    evidence = msgspec.structs.replace(evidence, failures=failures)
    with compiled.slots.for_other_code() as slots:

        def matches(variant: KnownVariant) -> bool:
            answers = _VariantAnswers(context, slots, compiled.program.policy, variant)
            return answers.match(evidence, stall_seconds)

        return [
            each
            for each in _suspects(context, evidence.verdict)
            if any(map(matches, variants_of(context.problem, each)))
        ]


def mistakes_whose_sign_shows(context: ProblemContext, evidence: Evidence) -> list[Mistake]:
    suspects, signature = _suspects(context, evidence.verdict), context.spec.signature
    shown = []
    if functions := [each.sign_function for each in suspects if each.sign_function]:
        data = evidence.as_data(signature)
        shown = context.process.call("feedback", calls.signs_shown, functions, data)
    return [
        each
        for each in suspects
        if each.sign in shown or ((sign := each.declared_sign) and shows(sign, evidence, signature))
    ]


def diagnosis_from(found: list[Mistake]) -> Diagnosis | None:
    return Diagnosis(found[0].id, found[0].message.strip()) if len(found) == 1 else None


def _suspects(context: ProblemContext, verdict: Verdict) -> list[Mistake]:
    """Another way of writing a mistake may raise where the known file answers wrongly."""
    return [
        mistake
        for mistake in context.spec.mistakes
        if any((stated in SHRINKABLE) == (verdict in SHRINKABLE) for stated in mistake.verdicts)
    ]


class _VariantAnswers:
    """To be compared with a submission's, one by one."""

    def __init__(
        self, context: ProblemContext, slots: Slots, policy: bool, variant: KnownVariant
    ) -> None:
        self._context, self._slots, self._policy, self._variant = context, slots, policy, variant
        self._compiled: CompiledSubmission | None = None

    def match(self, evidence: Evidence, stall_seconds: float) -> bool:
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
        which = f"{self._variant.place} {number} {stall_seconds} {self._context.sandbox.is_wasm}"
        key = digest("mistake", problem.fingerprint, self._variant.mistake.id, which)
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
        variant = self._variant
        compiled = self._context.compile(variant.submission(), self._slots, self._policy)
        if not isinstance(compiled, CompiledSubmission):
            raise variant.fault(f"The code of {variant.name} cannot be loaded.", "edit")
        return compiled


def _behaviour_in(probed: Probe) -> str:
    found = probed.verdict
    if found.verdict is Verdict.ACCEPTED:
        return "right"
    if found.verdict not in SHRINKABLE:
        return UNKNOWN
    if found.encoded_got is None:
        return f"{found.error} {found.got_text}"
    return digest(msgspec.json.encode(found.got, order="sorted"))[:16]
