"""Plans that run a problem's groups of cases, and give each group's weight if all of it passes."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from judge.grading.cases import DEFAULT_SEED
from judge.grading.compiled_submission import CaseRun
from judge.grading.plan import AfterFailure, Batch, Plan, Tally, in_batches
from judge.grading.problem_context import ProblemContext
from judge.grading.results import GroupResult, Report, Verdict

PRACTICE_SWEEP_SECONDS = 3.0


class AllCases(Plan):
    """Every case, up to the first failure."""

    def __init__(self, seed: int = DEFAULT_SEED) -> None:
        self.seed = seed

    def batches(self, context: ProblemContext, slots: int) -> Iterator[Batch]:
        for group in context.spec.all_groups:
            cases = context.suite.cases(group, self.seed)
            always = group.sweep.always if group.sweep else len(cases)
            yield from in_batches(cases[:always], bool(group.sweep), slots, False, self.seed)
            yield from in_batches(cases[always:], bool(group.sweep), slots, True, self.seed)

    def total_seconds(self, context: ProblemContext) -> float:
        return context.spec.limits.total

    def scored(self, context: ProblemContext, report: Report, tally: Tally) -> Report:
        # A group ends with its failure, if it has one.
        verdicts = {each.group: each.verdict for each in tally.results}
        passed = Counter(each.group for each in tally.results if each.verdict is Verdict.ACCEPTED)
        groups = tuple(
            GroupResult(group.name, group.weight, verdicts.get(group.name), passed[group.name])
            for group in context.spec.all_groups
        )
        accepted = [group for group in groups if group.verdict is Verdict.ACCEPTED]
        cuts = tuple(
            f"The group `{group.name}` was cut short for time, after {group.passed:,} cases. "
            "`judge stress` tries more."
            for group in accepted
            if group.name in tally.groups_cut_short
        )
        score = sum(group.weight for group in accepted) / sum(group.weight for group in groups)
        return replace(report, score=score, groups=groups, notes=report.notes + cuts)


class PracticeCases(AllCases):
    """A learner is waiting, so a slow solution gets only the first part of each sweep."""

    def has_time_for_optional(self, sweep_seconds: float) -> bool:
        return sweep_seconds < PRACTICE_SWEEP_SECONDS


class EveryGroup(AllCases):
    """For partial credit: a failure ends only its own group."""

    def after_failure(self, run: CaseRun) -> AfterFailure:
        return AfterFailure.NEXT_GROUP
