"""Plans that run a problem's groups of cases, and give each group's weight if all of it passes."""

from collections.abc import Iterator

from msgspec.structs import replace

from judge.grading.cases import DEFAULT_SEED
from judge.grading.compiled_submission import CaseRun
from judge.grading.plan import AfterFailure, Batch, Plan, Tally, in_batches
from judge.grading.problem_context import ProblemContext
from judge.grading.results import GroupResult, Report, Verdict
from judge.problem.kit import not_in_kit

PRACTICE_SWEEP_SECONDS = 3.0
ONLY_PUBLIC = "Only the public cases were run. Grading uses hidden ones too."


class AllCases(Plan):
    """Every case, up to the first failure."""

    def __init__(self, seed: int = DEFAULT_SEED) -> None:
        self.seed = seed

    def prepare(self, context: ProblemContext) -> None:
        if context.spec.kit and self.seed != DEFAULT_SEED:
            raise not_in_kit(context.problem.root, "cases but the public ones", "Leave out --seed.")

    def batches(self, context: ProblemContext, slot_count: int) -> Iterator[Batch]:
        for group in context.spec.all_groups:
            cases = context.suite.cases(group, self.seed)
            always = group.sweep.always if group.sweep else len(cases)
            is_sweep = bool(group.sweep)
            yield from in_batches(cases[:always], is_sweep, slot_count, False, self.seed)
            yield from in_batches(cases[always:], is_sweep, slot_count, True, self.seed)

    def total_seconds(self, context: ProblemContext) -> float:
        return context.spec.limits.total

    def scored(self, context: ProblemContext, report: Report, tally: Tally) -> Report:
        passed = tally.passed_in
        verdicts = dict.fromkeys(passed, Verdict.ACCEPTED)
        verdicts |= {each.case.group: each.verdict.verdict for each in tally.failures}
        groups = tuple(
            GroupResult(group.name, group.weight, verdicts.get(group.name), passed[group.name])
            for group in context.spec.all_groups
        )
        accepted = [group for group in groups if group.verdict is Verdict.ACCEPTED]
        cuts = tuple(
            f"The group `{group.name}` was cut short for time, after {group.passed:,} cases."
            + " `judge stress` tries more." * (not report.public_only)
            for group in accepted
            if group.name in tally.groups_cut_short
        )
        score = sum(group.weight for group in accepted) / sum(group.weight for group in groups)
        report = replace(report, score=score, groups=groups, notes=report.notes + cuts)
        return _as_only_public(report) if report.public_only and report.accepted else report


def _as_only_public(report: Report) -> Report:
    passed = sum(group.passed for group in report.groups)
    notes, message = [ONLY_PUBLIC], f"All {passed:,} public cases passed."
    if report.unchecked:
        message = report.message
        notes.append(
            f"{report.unchecked:,} of your answers differ from the kit's. This problem can have "
            "several right answers, and the kit cannot tell whether yours are among them."
        )
    return replace(report, message=message, notes=(*report.notes, *notes))


class PracticeCases(AllCases):
    """A learner is waiting, so a slow solution gets only the first part of each sweep."""

    def has_time_for_optional(self, sweep_seconds: float) -> bool:
        return sweep_seconds < PRACTICE_SWEEP_SECONDS


class EveryGroup(AllCases):
    """For partial credit: a failure ends only its own group."""

    max_cases_listed = 0

    def after_failure(self, run: CaseRun) -> AfterFailure:
        return AfterFailure.NEXT_GROUP

    def batches(self, context: ProblemContext, slot_count: int) -> Iterator[Batch]:
        """A grade shows no case's own time, so in any group the quick ones may share a child."""
        for group in context.spec.all_groups:
            yield Batch(context.suite.cases(group, self.seed), bool(group.sweep), seed=self.seed)
