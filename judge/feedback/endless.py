"""Tells code that never ends from code that is only slow, and finds a small input that shows it."""

import itertools
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec.structs import replace

from judge.feedback.options import Budgets
from judge.feedback.probing import Budget
from judge.feedback.shrinking import Shrinker
from judge.feedback.simpler import Size, size_of
from judge.grading.case_verdict import CaseVerdict
from judge.grading.cases import Case
from judge.grading.compiled_submission import CaseRun, CompiledSubmission
from judge.grading.problem_context import ProblemContext
from judge.grading.public_cases import stored_steps
from judge.grading.results import TOO_COSTLY, Endless, Frame, Verdict
from judge.sandbox.backend import Slot
from judge.sandbox.program import Limits, Program, findings
from judge.sandbox.replies import Count, Returned, Text
from judge.submission.reading import read_submission

# The steps after which a case is suspected, and those for which the smallest is then watched.
SUSPECT_STEPS, CONFIRMING_STEPS = 10_000, 200_000
# With no repeated state, the brute force and every smaller input must end this many times sooner.
MARGIN = 100
FEW_STEPS = CONFIRMING_STEPS // MARGIN
MAX_SUSPECTS = 4
FIRST_WINDOW, WIDEST_WINDOW = 4, 128
MAX_PRINTED_LINES = 6
WHAT_GOES_ON = {"loop": "A loop", "recursion": "The recursion"}


class Watched(msgspec.Struct, frozen=True):
    """What `inside/analysis/endless.py` tells of one case."""

    steps: Count
    # None if it ended, or if it may yet.
    kind: Literal["loop", "recursion"] | None
    repeats: bool
    grows: bool
    lines: Annotated[tuple[tuple[Count, Text], ...], msgspec.Meta(max_length=2000)]


def may_be_endless(found: CaseVerdict) -> bool:
    broke_a_limit = found.verdict in (*TOO_COSTLY, Verdict.OUTPUT_LIMIT)
    return found.has_failing_input and (broke_a_limit or found.error == "RecursionError")


def counting_oracles(context: ProblemContext, slot: Slot) -> Iterator[Program]:
    """The model stands in for a brute force that is missing, or cannot run as a submission does."""
    files = (context.problem.folder / name for name in ("brute.py", "solution.py"))
    for source in map(read_submission, filter(Path.is_file, files)):
        program = context.program(slot, source.as_reference(), policy=False, count_steps=True)
        if isinstance(program, Program):
            yield program


class EndlessSearch:
    def __init__(
        self,
        context: ProblemContext,
        compiled: CompiledSubmission,
        slot: Slot,
        failure: CaseRun,
        budgets: Budgets,
    ) -> None:
        self._context, self._compiled, self._slot = context, compiled, slot
        self._failure, self._budgets = failure, budgets
        self._memory_mib = context.spec.limits.memory_mib
        self._watched: dict[bytes, tuple[Case, Watched]] = {}

    def find(self) -> tuple[CaseRun, Endless] | None:
        """Steps bound every run here, so none lasts until the time limit."""
        suspects = self._suspects()
        if not suspects:
            return None
        # A state that repeats is proof, so shrinking does not give it up for a mere count.
        proven = [case for case in suspects if self._finding(case).repeats]
        if self._context.spec.kit:
            return self._confirmed(min(proven or suspects, key=self._size))

        def never_ending(cases: Sequence[Case], budget: Budget) -> list[Case]:
            # The smallest will do, and each of the others would cost all its steps.
            watched = self._watch(sorted(cases, key=self._size), budget, until_suspect=not proven)
            found = [case for case, each in watched if self._is_suspect(each)]
            return [case for case in found if self._finding(case).repeats or not proven]

        budget = Budget(self._budgets.shrinking_endless)
        shrinker = Shrinker(self._compiled.process, never_ending, budget)
        return self._confirmed(shrinker.shrink(proven or suspects)[0])

    def _suspects(self) -> list[Case]:
        """Among the failing case, and then the probes from the smallest up."""
        failing, suspects = self._failure.case, list[Case]()
        probes = sorted(itertools.chain(*self._context.suite.probes), key=self._size)
        for cases in [failing], probes:
            budget, width = Budget(self._budgets.probing), FIRST_WINDOW
            while cases and budget.seconds_left > 0 and len(suspects) < MAX_SUSPECTS:
                watched = list(self._watch(cases[:width], budget, until_suspect=True))
                suspects += [case for case, each in watched if self._is_suspect(each)]
                cases, width = cases[len(watched) or 1 :], min(4 * width, WIDEST_WINDOW)
        return suspects

    def _is_suspect(self, watched: Watched) -> bool:
        """A RecursionError is not explained by a loop elsewhere."""
        is_an_error = self._failure.verdict.verdict is Verdict.RUNTIME_ERROR
        return watched.kind == "recursion" or (watched.kind == "loop" and not is_an_error)

    def _watch(
        self, cases: Sequence[Case], budget: Budget, until_suspect: bool, steps: int = SUSPECT_STEPS
    ) -> Iterator[tuple[Case, Watched]]:
        """The first cases, as far as one child gets."""
        if not cases:
            return
        program, budgets = self._compiled.program, self._budgets
        calls = program.call_job([case.encoded_args for case in cases])
        seconds = budgets.watching if steps > SUSPECT_STEPS else budgets.shrinking_candidate
        arguments = self._compiled.compile_job(), calls, steps, until_suspect
        outcome = program.analyse(
            self._slot, "endless", arguments, Limits(seconds, self._memory_mib)
        )
        budget.seconds_left -= outcome.seconds
        for case, watched in zip(cases, findings(outcome, Watched), strict=False):
            self._watched[case.encoded_args] = case, watched
            yield case, watched

    def _finding(self, case: Case) -> Watched:
        return self._watched[case.encoded_args][1]

    def _confirmed(self, case: Case) -> tuple[CaseRun, Endless] | None:
        why = self._why_it_never_ends(case)
        watched = self._finding(case)
        if not (why and watched.kind):
            return None
        run = self._as_written(case, f"This never ends. {WHAT_GOES_ON[watched.kind]} {why}.")
        return (run, Endless(watched.kind, self._lines(watched), watched.repeats)) if run else None

    def _lines(self, watched: Watched) -> tuple[Frame, ...]:
        """Indented as they are against each other."""
        lines = [(self._compiled.submission.line(at), function) for at, function in watched.lines]
        least = min((line.indent for line, _ in lines), default=0)
        return tuple(
            Frame(line.number, function, " " * (line.indent - least) + line.code, line.file)
            for line, function in lines
        )

    def _why_it_never_ends(self, case: Case) -> str | None:
        if not self._finding(case).repeats:
            size = self._size(case)
            # Work that is only vast grows with the input, so some smaller input takes much of it.
            if any(
                each.steps > FEW_STEPS and not each.kind and self._size(other) <= size
                for other, each in self._watched.values()
            ):
                return None
            needed = self._steps_of_brute_force(case)
            if needed is None or needed > FEW_STEPS:
                return None
            if not list(self._watch([case], Budget(0), True, CONFIRMING_STEPS)):
                return None
            if not (watched := self._finding(case)).repeats:
                steps = f"{watched.steps:,} steps, where a right answer takes {max(needed, 1):,}"
                return f"is no nearer its end after {steps}" if watched.grows else None
        return "comes back to where it has already been, and nothing that could end it has changed"

    def _steps_of_brute_force(self, case: Case) -> int | None:
        if self._context.spec.kit:
            return stored_steps(self._context.problem, case)
        limits = Limits(self._budgets.unwatched, self._memory_mib)
        with self._compiled.slots.for_other_code() as slots, slots.borrow() as slot:
            for program in counting_oracles(self._context, slot):
                replies = program.call(slot, [case.encoded_args], limits).replies
                if not replies:
                    return None
                if isinstance(replies[0], Returned):
                    return replies[0].steps
        return None

    def _as_written(self, case: Case, message: str) -> CaseRun | None:
        """None if the solution, with no watcher, does end on this case."""
        run, verdict = self._failure, self._failure.verdict.verdict
        if case.encoded_args != run.case.encoded_args:
            run = self._run_unwatched(case)
            if not may_be_endless(run.verdict):
                return None
        if verdict is Verdict.RUNTIME_ERROR and run.verdict.error:
            found = replace(run.verdict, message=f"{run.verdict.error}. {message}")
        else:
            found = CaseVerdict(verdict, message)
        # How much more it printed depends on when it was stopped.
        lines = run.prints.splitlines(keepends=True)
        start = "".join(lines[:MAX_PRINTED_LINES]) + "…\n" * (len(lines) > MAX_PRINTED_LINES)
        return CaseRun(run.case, found, prints=start)

    def _run_unwatched(self, case: Case) -> CaseRun:
        """Recursion is left to raise its error. Anything else is soon stopped."""
        compiled = self._compiled
        if self._failure.verdict.verdict is not Verdict.RUNTIME_ERROR:
            compiled = compiled.with_limit(self._budgets.unwatched, kill_factor=1)
        return compiled.run_alone(self._slot, case)

    def _size(self, case: Case) -> Size:
        return size_of(case.args(self._context.spec.signature))
