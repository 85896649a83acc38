"""Credit within a group that failed, for the cases passed beyond those that a constant passes."""

import functools
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from judge.classroom.marking.constants import Answered, commonest, passed_by_constants
from judge.classroom.records import CasesCounted, Judged
from judge.engine import Result
from judge.grading.case_verdict import KILL_FACTOR
from judge.grading.cases import Case
from judge.grading.compiled_submission import BATCH_SHARE_OF_LIMIT, CaseRun, CompiledSubmission
from judge.grading.problem_context import ProblemContext
from judge.grading.results import TOO_COSTLY, Verdict

# Of one group. Each failure is decided in a child of its own.
MAX_CASES = 200
# A count, unlike the clock, stops at the same case on every machine.
MAX_STALLS = 5
STALLS = (*TOO_COSTLY, Verdict.OUTPUT_LIMIT)
# 2**32 over the golden ratio: any start of this order is spread evenly through the group.
STRIDE = 2654435769


class PartialCredit:
    """For one problem and seed. Threads may share it."""

    def __init__(self, context: ProblemContext, seed: int) -> None:
        self._context, self._seed = context, seed
        self._groups = {group.name: group for group in context.spec.all_groups}
        self._passed_by_constants = functools.cache(self._try_constants)

    def added_to(self, judged: Judged, graded: Result, compiled: CompiledSubmission) -> Judged:
        """This follows the run of every group, so it has only the time that is left over."""
        first_failures = {each.case.group: each for each in graded.failures}
        failed = [
            each for each in graded.report.groups if each.weight and each.name in first_failures
        ]
        limits = self._context.spec.limits
        seconds_left = limits.total * (self._context.time_scale or 1) - graded.case_seconds
        stall_seconds = (BATCH_SHARE_OF_LIMIT + KILL_FACTOR) * limits.cpu_seconds
        # Half the total, so that on no machine do stalls alone use it up.
        stalls = min(MAX_STALLS, int(limits.total / 2 / stall_seconds / max(1, len(failed))))
        counting = _Counting(compiled, seconds_left, max(1, stalls))
        counts: dict[str, CasesCounted] = {}
        passes, runs = [], [*graded.failures]
        for group in graded.report.groups:
            cases, sample = self._cases(group.name), self._sample(group.name)
            if group not in failed:
                passes += sample if group.verdict is Verdict.ACCEPTED else cases[: group.passed]
                continue
            first = first_failures[group.name]
            known, is_sweep = frozenset(cases[: group.passed]), bool(self._groups[group.name].sweep)
            # The first failure counts even from outside the sample, so the whole is never earned.
            sample = [*dict.fromkeys([first.case, *sample])][:MAX_CASES]
            if (found := counting.run(sample[1:], known, first, is_sweep)) is not None:
                passed = [case for case, run in found.items() if not run or run.passed]
                answered = [run for run in found.values() if run]
                # Stalls may end it on a few unlucky cases, so the known passes set a floor.
                choices = [list(found)] + [sample] * (len(found) < len(sample))
                right = known.union(passed)
                tallies = (self._counted(group.name, each, right, answered) for each in choices)
                counts[group.name] = max(tallies, key=lambda each: each.share)
                passes, runs = passes + passed, runs + answered
        groups = tuple(replace(each, counted=counts.get(each.name)) for each in judged.groups)
        is_constant = not counting.is_over and self._is_constant(runs, passes)
        earned = sum(each.weight * each.share for each in groups) * (not is_constant)
        return replace(
            judged,
            score=earned / sum(each.weight for each in groups),
            groups=groups,
            is_constant=is_constant,
            over_total_limit=judged.over_total_limit or counting.is_over,
        )

    def _cases(self, group: str) -> list[Case]:
        return self._context.suite.cases(self._groups[group], self._seed)

    def _sample(self, group: str) -> list[Case]:
        cases = self._cases(group)
        order = sorted(range(len(cases)), key=lambda at: at * STRIDE % 2**32)
        return [cases[at] for at in order[:MAX_CASES]]

    def _try_constants(self, group: str) -> list[frozenset[Case]]:
        return passed_by_constants(self._sample(group), self._context.process)

    def _counted(
        self, group: str, cases: list[Case], passed: frozenset[Case], runs: list[CaseRun]
    ) -> CasesCounted:
        """The solution's own commonest answer is tried too: a checker may take it for many."""
        process, signature = self._context.process, self._context.spec.signature
        counts = [len(each.intersection(cases)) for each in self._passed_by_constants(group)]
        for own in commonest(_answers(runs), signature, 1):
            counts.append(sum(own.passes(case, process) for case in cases))
        return CasesCounted(len(cases), len(passed.intersection(cases)), max(counts))

    def _is_constant(self, runs: list[CaseRun], passes: list[Case]) -> bool:
        process, signature = self._context.process, self._context.spec.signature
        return any(
            all(own.answer_to(run.case, signature) == run.verdict.got for run in runs)
            and all(own.passes(case, process) for case in passes)
            for own in commonest(_answers(runs), signature, 1)
        )


class _Counting:
    def __init__(self, compiled: CompiledSubmission, seconds: float, stalls: int) -> None:
        self._compiled, self._seconds_left, self._stalls = compiled, seconds, stalls
        self.is_over = False

    def run(
        self, cases: Sequence[Case], passed: frozenset[Case], first: CaseRun, is_tiny: bool
    ) -> dict[Case, CaseRun | None] | None:
        """The cases counted, with no run for one that had passed before.

        None if time ran out, since how far it got would then depend on the machine.
        """
        if first.verdict.over_total_limit:
            return None
        found: dict[Case, CaseRun | None] = {first.case: first}
        compiled, stalls = self._compiled, 0
        with compiled.slots.borrow() as slot:
            coming = compiled.judge_cases(
                slot, [each for each in cases if each not in passed], is_tiny
            )
            for case in cases:
                if case in passed:
                    found[case] = None
                    continue
                if self._seconds_left < 0:
                    self.is_over = True
                    return None
                run = found[case] = next(coming)
                self._seconds_left -= run.seconds
                if run.verdict.verdict in STALLS:
                    # It may first have held up a shared child.
                    self._seconds_left -= min(
                        run.seconds, BATCH_SHARE_OF_LIMIT * compiled.cpu_limit
                    )
                    if (stalls := stalls + 1) == self._stalls:
                        break
        return found


def _answers(runs: list[CaseRun]) -> Iterator[Answered]:
    return ((run.case, run.verdict.encoded_got) for run in runs if run.verdict.encoded_got)
