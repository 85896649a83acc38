"""Reduces a failing input to a small one that is valid and still fails."""

import itertools
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from judge.feedback.options import Budgets
from judge.feedback.probing import Budget, Probe, probe
from judge.feedback.simpler import Size, plainer, size_of, smaller
from judge.grading.case_verdict import CaseVerdict
from judge.grading.cases import Case, encode_args, make_cases
from judge.grading.compiled_submission import CaseRun, CompiledSubmission
from judge.grading.results import Verdict
from judge.problem.model import Args
from judge.problem.process import ProblemProcess
from judge.problem.spec import WrittenCase
from judge.sandbox.backend import Slot

MAX_STARTS = 10
# Restarting ends once this many starts in a row have found nothing smaller.
FRUITLESS_STARTS = 4
MAX_CANDIDATES = 3000
# So few are quicker to shrink than other starts are to make.
FEW_ITEMS = 30
# Candidates go to a child together, since a fork costs more than many tiny calls.
FIRST_WINDOW, WIDEST_WINDOW, WINDOW_BYTES = 8, 64, 40_000
MAX_CONFIRMATIONS = 4
# Gives those of the cases that fail, and charges the budget for running them.
Test = Callable[[Sequence[Case], Budget], list[Case]]


def kind_of_failure(found: CaseVerdict) -> tuple[Verdict, str]:
    """Shrinking keeps to one kind, so that a report tells of one fault."""
    return found.verdict, found.error


@dataclass(order=True)
class _Failing:
    size: Size
    # Where inputs are equally large, as puzzle boards are, the smaller answer is the simpler case.
    answer_size: Size
    case: Case = field(compare=False)


def smallest_failure(
    compiled: CompiledSubmission,
    slot: Slot,
    failure: CaseRun,
    probes: Iterable[Probe],
    growing: Iterable[Args],
    budgets: Budgets,
    is_slow: bool,
) -> CaseRun:
    """The smallest of its kind that a fresh child confirms, which may be the original one.

    `growing` gives ever larger inputs, for a failure that no probe shows.
    """
    kind = kind_of_failure(failure.verdict)

    def alike(probes: Iterable[Probe]) -> list[Case]:
        return [each.case for each in probes if kind_of_failure(each.verdict) == kind]

    def failing(cases: Sequence[Case], budget: Budget) -> list[Case]:
        return alike(probe(compiled, cases, slot, budgets.shrinking_candidate, budget))

    shrinker = Shrinker(compiled.process, failing, Budget(budgets.shrinking), is_slow)
    starts = alike(probes) or shrinker.first_failing(growing, failure.case)
    for case in shrinker.shrink([failure.case, *starts])[:MAX_CONFIRMATIONS]:
        if case.encoded_args == failure.case.encoded_args:
            break
        run = compiled.run_alone(slot, case)
        if kind_of_failure(run.verdict) == kind:
            return run
    return failure


class Shrinker:
    def __init__(
        self, process: ProblemProcess, failing_among: Test, budget: Budget, is_slow: bool = False
    ) -> None:
        """A slow solution gets its candidates one at a time, since each costs more than a fork."""
        self._process, self._signature = process, process.problem.spec.signature
        self._failing_among, self._budget, self._is_slow = failing_among, budget, is_slow
        self._considered: set[int] = set()
        self._failing: list[_Failing] = []
        self._charged = self._own_seconds()

    def shrink(self, starts: Sequence[Case]) -> list[Case]:
        """These and the failing cases that come of them, the smallest first."""
        self._failing = list(map(self._measured, starts))
        fruitless = 0
        for start in sorted(self._failing)[:MAX_STARTS]:
            before = min(self._failing).size
            self._descend(start.case, self._with_less_in_it)
            fruitless = 0 if min(self._failing).size[:3] < before[:3] else fruitless + 1
            items_left = min(self._failing).size[0] - len(self._signature.arguments)
            if fruitless == FRUITLESS_STARTS or items_left <= 1:
                break
        self._descend(min(self._failing).case, self._in_any_way_simpler)
        return [each.case for each in sorted(self._failing)]

    def first_failing(self, growing: Iterable[Args], known: Case) -> list[Case]:
        """Where only size brings a failure on, a plain input of that size shrinks furthest."""
        largest = size_of(known.args(self._signature))
        for args in growing if largest[0] > FEW_ITEMS else ():
            if size_of(args) >= largest or self._is_out_of_time():
                break
            if failing := self._failing_among(self._cases([args], known.group), self._budget):
                return failing
        return []

    def _descend(self, case: Case, steps: Callable[[Args], Iterator[Args]]) -> None:
        current: Case | None = case
        while current:
            args = current.args(self._signature)
            current = self._a_failing_one(
                self._new_and_smaller(steps(args), size_of(args)), current
            )

    def _with_less_in_it(self, args: Args) -> Iterator[Args]:
        for steps in self._process.shrink_steps([args]):
            # `judge verify` reports steps of the wrong form.
            if isinstance(steps, list):
                yield from (step for step in steps if isinstance(step, dict))
        yield from smaller(args, self._signature)

    def _in_any_way_simpler(self, args: Args) -> Iterator[Args]:
        yield from plainer(args, self._signature)
        yield from self._with_less_in_it(args)

    def _new_and_smaller(self, candidates: Iterator[Args], than: Size) -> Iterator[Args]:
        for args in candidates:
            if len(self._considered) >= MAX_CANDIDATES or self._is_out_of_time():
                return
            if args.keys() != set(self._signature.names):
                continue
            identity = hash(encode_args(args, self._signature))
            if identity not in self._considered and size_of(args) < than:
                self._considered.add(identity)
                yield args

    def _a_failing_one(self, candidates: Iterator[Args], parent: Case) -> Case | None:
        widest = max(1, min(WIDEST_WINDOW, WINDOW_BYTES // len(parent.encoded_args)))
        if self._is_slow:
            widest = 1
        width = min(FIRST_WINDOW, widest)
        while window := list(itertools.islice(candidates, width)):
            cases = self._cases(window, parent.group)
            failing = list(map(self._measured, self._failing_among(cases, self._budget)))
            if failing:
                self._failing += failing
                return min(failing).case
            width = min(4 * width, widest)
        return None

    def _cases(self, inputs: Sequence[Args], group: str) -> list[Case]:
        errors = self._process.validation_errors(list(inputs))
        valid = [args for args, error in zip(inputs, errors, strict=True) if not error]
        written = [WrittenCase(args, "smallest") for args in valid]
        return make_cases(self._process, group, written)

    def _is_out_of_time(self) -> bool:
        """The judge's work and the model's count as well as the solution's."""
        before, self._charged = self._charged, self._own_seconds()
        self._budget.seconds_left -= self._charged - before
        return self._budget.seconds_left <= 0

    def _own_seconds(self) -> float:
        return time.thread_time() + self._process.thread_seconds()

    def _measured(self, case: Case) -> _Failing:
        return _Failing(size_of(case.args(self._signature)), size_of(case.expected), case)
