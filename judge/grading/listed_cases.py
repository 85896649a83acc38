"""The plan of `judge run`: saved inputs and the examples, or the user's own cases."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from judge.grading.cases import DEFAULT_SEED, Case
from judge.grading.compiled_submission import CaseRun
from judge.grading.events import CasesRun
from judge.grading.own_cases import GROUP, CasesFile, case_from_input, cases_from_args
from judge.grading.plan import AfterFailure, Batch, Plan, Tally
from judge.grading.problem_context import ProblemContext
from judge.grading.results import SHRINKABLE, Report
from judge.grading.saved_inputs import KEPT, SavedInput, saved_cases


class ListedCases(Plan):
    max_cases_in_full = 10

    def __init__(
        self,
        args: Any = None,
        file: Path | None = None,
        input_file: Path | None = None,
        source: str = "",
        saved: Sequence[SavedInput] = (),
        place: str = "--args",
    ) -> None:
        """`source` gives the solution's names for the arguments. `saved` precede the examples."""
        self._args, self._file, self._input_file = args, file, input_file
        self._source, self._saved, self._place = source, saved, place
        self._cases: Iterable[Case] = ()
        self._count = 0
        self._notes: tuple[str, ...] = ()

    def prepare(self, context: ProblemContext) -> None:
        process, given = context.process, list[Case]()
        if self._args is not None:
            given += cases_from_args(process, self._args, self._source, self._place)
        if self._input_file:
            given.append(case_from_input(process, self._input_file))
        if self._file:
            from_file = CasesFile(process, self._file, self._source)
            self._cases = itertools.chain(given, from_file.cases())
            self._count = len(given) + from_file.count
        else:
            self._cases = given or self._saved_and_examples(context)
            self._count = len(self._cases)

    def _saved_and_examples(self, context: ProblemContext) -> list[Case]:
        examples = context.suite.cases(context.spec.all_groups[0], DEFAULT_SEED)
        saved, self._notes = saved_cases(context, self._saved)
        listed = {case.encoded_args for case in examples}
        return [*(case for case in saved if case.encoded_args not in listed), *examples]

    def batches(self, context: ProblemContext, slot_count: int) -> Iterator[Batch]:
        return (Batch([case]) for case in self._cases)

    def after_failure(self, run: CaseRun) -> AfterFailure:
        """Goes on after a wrong answer or an error, but not after what would only be repeated."""
        goes_on = run.verdict.verdict in SHRINKABLE and not run.verdict.while_loading
        return AfterFailure.NEXT_CASE if goes_on else AfterFailure.STOP

    def progress(self, tally: Tally, group: str) -> CasesRun:
        return CasesRun(len(tally.results), group, total=self._count)

    def scored(self, context: ProblemContext, report: Report, tally: Tally) -> Report:
        notes = (*report.notes, *self._notes, *self._limits_of_a_kit(context, report))
        return replace(report, score=tally.passed / self._count, notes=notes)

    def _limits_of_a_kit(self, context: ProblemContext, report: Report) -> Iterator[str]:
        spec = context.spec
        if not spec.kit or not any(case.group in (GROUP, KEPT) for case in report.cases):
            return
        if any(case.call and not case.call.expected_known for case in report.cases):
            yield (
                "A kit knows only the answers to its public cases. To have yours checked, give the "
                'answer too: {"args": {...}, "expected": ...}.'
            )
        if spec.rules and (report.unchecked or not report.accepted):
            rules = " ".join(sentence.strip() for sentence in spec.rules.values())
            yield f"See that your own case keeps to this, since a kit cannot check it: {rules}"
