"""Finds mutants of the model that are named as a mistake to which they are unrelated.

Only complete evidence counts against a set. A slow mutant is passed over, as is one that answers
every probe rightly: finding its failure would cost as much as the check of mutants.
"""

import ast
import bisect
import functools
import itertools
from collections.abc import Sequence
from typing import NamedTuple

from judge.authoring.audit import Audit
from judge.authoring.mutants import Mutant, mutants_of
from judge.feedback.diagnosis import (
    LEAST_EVIDENCE,
    mistakes_that_answer_alike,
    mistakes_whose_sign_shows,
)
from judge.feedback.evidence import Evidence
from judge.feedback.options import Budgets
from judge.feedback.probing import STALLED, Budget, Probe, each_probe
from judge.feedback.variants import KnownVariant
from judge.grading.cases import DEFAULT_SEED, MAX_PROBE_BYTES, Case
from judge.grading.compiled_submission import CompiledSubmission
from judge.grading.results import SHRINKABLE
from judge.problem.mistakes import MODEL_FILE, Mistake
from judge.sandbox.slots import Slots
from judge.submission.reading import Submission, read_submission

HELD_OUT_CASES = 200
# With this many wrong answers, further probes can undo a diagnosis but hardly make one.
PLAINLY_WRONG = 5
# Many mutants never end, and the first small case mostly shows it.
FIRST_STALL_SECONDS, STALL_SECONDS = 0.03, 0.5


class Misdiagnosis(NamedTuple):
    mistake: Mistake
    # Of the mistake, in the spec.
    key: str
    cause: str


class MutantDiagnoses:
    def __init__(self, audit: Audit, variants: list[KnownVariant]) -> None:
        self._audit, self._context = audit, audit.context
        self._variants = [each for each in variants if set(each.mistake.verdicts) & {*SHRINKABLE}]
        self._model = read_submission(audit.folder / MODEL_FILE).source
        self.mutants = mutants_of(self._model) if self._variants else []

    def misdiagnosis(self, mutant: Mutant) -> Misdiagnosis | None:
        with Slots(self._context.sandbox) as slots:
            compiled = self._context.compile(
                Submission("mutant", mutant.source).as_reference(), slots
            )
            if not isinstance(compiled, CompiledSubmission):
                return None
            evidence = self._evidence(compiled)
            if evidence is None:
                return None
            alike = self._alike(compiled, evidence)
            found = alike or mistakes_whose_sign_shows(self._context, evidence)
            if len(found) != 1 or mutant.line in self._edited_statements(found[0]):
                return None
            if alike or found[0].declared_sign:
                return self._refutation(compiled, evidence, found[0])
        cause = (
            "it answers unlike the mistake. Make the sign stricter, or if it is that mistake, "
            "add a variant that edits that line."
        )
        return Misdiagnosis(found[0], "sign", cause)

    def _evidence(self, compiled: CompiledSubmission) -> Evidence | None:
        """None as soon as it is plain that no mistake can be named."""
        written, *swept = self._context.suite.probes
        # A function may need every probe before it says yes.
        can_tell_early = not any(each.mistake.sign_function for each in self._variants)
        if _probed(compiled, swept[0][:8] if swept else written[:1], FIRST_STALL_SECONDS) is None:
            return None
        probes: list[list[Probe]] = []
        evidence = None
        for cases in written, *swept:
            if (probed := _probed(compiled, cases, STALL_SECONDS)) is None:
                return None
            probes.append(probed)
            wrong = [each for part in probes for each in part if each.verdict.verdict in SHRINKABLE]
            evidence = Evidence(wrong[0].verdict.verdict, probes, []) if wrong else None
            is_plain = len(wrong) >= PLAINLY_WRONG and sum(map(len, probes)) >= LEAST_EVIDENCE
            if evidence and can_tell_early and is_plain:
                signs = mistakes_whose_sign_shows(self._context, evidence)
                if not signs and not self._alike(compiled, evidence):
                    return None
        return evidence

    def _refutation(
        self, compiled: CompiledSubmission, evidence: Evidence, mistake: Mistake
    ) -> Misdiagnosis | None:
        """It is related if the diagnosis holds on cases that it was not made from."""
        held_out = _probed(compiled, self._held_out, STALL_SECONDS) or []

        def holds(further: list[Probe]) -> bool:
            more = Evidence(evidence.verdict, evidence.probes, further)
            signs = mistakes_whose_sign_shows(self._context, more)
            return mistake in signs or mistake in self._alike(compiled, more)

        if not held_out or holds(held_out):
            return None
        count = bisect.bisect(range(len(held_out)), False, key=lambda n: not holds(held_out[:n]))
        call = self._audit.call(held_out[count - 1].case.args(self._audit.spec.signature))
        cause = f"it answers {call} unlike the mistake. Write that case in the spec."
        return Misdiagnosis(mistake, "id", cause)

    def _alike(self, compiled: CompiledSubmission, evidence: Evidence) -> list[Mistake]:
        return mistakes_that_answer_alike(self._context, compiled, evidence, Budgets().probe)

    @functools.cached_property
    def _held_out(self) -> list[Case]:
        suite = self._context.suite
        probes = {case.encoded_args for cases in suite.probes for case in cases}
        sweeps = (group for group in self._audit.spec.all_groups if group.sweep)
        cases = [
            case
            for group in sweeps
            for case in suite.cases(group, DEFAULT_SEED)
            if case.encoded_args not in probes and len(case.encoded_args) <= MAX_PROBE_BYTES
        ]
        return cases[:: len(cases) // HELD_OUT_CASES + 1]

    def _edited_statements(self, mistake: Mistake) -> set[int]:
        """The first line of each statement of the model that the mistake edits."""
        lines = {
            line
            for each in self._variants
            if each.mistake == mistake and each.edit and each.base == MODEL_FILE
            for line in each.edited().lines
        }
        nodes = ast.walk(ast.parse(self._model))
        starts = [node.lineno for node in nodes if isinstance(node, ast.stmt)]
        return {max((start for start in starts if start <= line), default=0) for line in lines}


def _probed(
    compiled: CompiledSubmission, cases: Sequence[Case], stall_seconds: float
) -> list[Probe] | None:
    """None if one stalls, or if they take longer than all of a learner's probes may."""
    with compiled.slots.borrow() as slot:
        coming = each_probe(compiled, cases, slot, stall_seconds, Budget(Budgets().probing))
        probes = list(itertools.takewhile(lambda each: each.verdict is not STALLED, coming))
    return probes if len(probes) == len(cases) else None
