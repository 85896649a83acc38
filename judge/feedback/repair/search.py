"""The search for edits with which a solution passes small cases, the smallest edits first.

Work is counted and not timed, so the search ends in the same place on any machine.
"""

import functools
from collections.abc import Iterator, Sequence

from msgspec import Struct

from judge.feedback.repair.candidates import ALL, LIKELIEST, Edit, Version, list_edits
from judge.feedback.repair.changes import is_small, size_of
from judge.feedback.repair.small_cases import SmallCase
from judge.feedback.repair.trials import Check, Trial, Trials
from judge.grading.cases import Case
from judge.grading.compiled_submission import CompiledSubmission
from judge.sandbox.backend import Slot
from judge.sandbox.inside.analysis.edits.edit import Splice
from judge.sandbox.inside.protocol import FAILED, TOO_LONG
from judge.sandbox.slots import Slots

# Work is in steps of a traced run. Compiling a token costs several, and so does starting a case.
WORK = 13_000_000
WORK_PER_TRIAL, WORK_PER_CHARACTER, WORK_PER_CASE, WORK_PER_LISTING = 300, 2.5, 150, 600_000
EDITS_PER_CHILD, CHILDREN_PER_WAVE = 120, 4
MAX_EDITS = 3
# Of edits that pass more cases but not all, the best is taken further at these shares of the work.
TURNS_FOR_PARTIAL = (0.3, 0.5, 0.7)
MAX_PARTIAL_COST = 6.5
MIDDLE_CHECKS, PATIENCE = 8, 12
MAX_SLOW_COST, SLOW_CHECKS, SLOW_PATIENCE = 1.5, 3, 50
# Among edits that pass, size counts for more than in the order of trying them.
SMALL, COST_PER_TOKEN = 6, 0.5
MAX_PASSING, MAX_FAILING, MAX_ENDLESS_CHECKS, MAX_CHECK_STEPS = 30, 20, 4, 10_000


class Result(Struct, frozen=True):
    edit: Edit
    # How many more checks pass with it, or None if all do.
    gain: int | None


class Search:
    def __init__(
        self,
        compiled: CompiledSubmission,
        parsing: Slots,
        first: Version,
        cases: Sequence[SmallCase],
        seconds: float,
    ) -> None:
        """`parsing` is a slot in which the submission never runs. The smallest case is first."""
        self._compiled, self._parsing, self._cases = compiled, parsing, list(cases)
        self._seconds, self._trials, self._work = seconds, Trials(compiled), 0.0
        self._profiles: dict[str, list[Check]] = {}
        self._first, self._added = first, list[Check]()

    def versions(self) -> Iterator[Version]:
        """Those that pass every small case."""
        return self._from(self._first)

    def lines_run(self, version: Version) -> int:
        """On a case at the upper quartile, since a guard may rightly end many others early."""
        counts = sorted(len(each.run.lines) for each in self._profile(version)) or [0]
        return counts[len(counts) * 3 // 4]

    def require(self, version: Version, case: Case) -> None:
        """Later versions must also pass this case, which that one failed."""
        with self._compiled.slots.borrow() as slot:
            self._added += self._trials.profile(slot, version.text, [SmallCase(case)])

    @property
    def _is_over(self) -> bool:
        return self._work > WORK or self._trials.seconds > self._seconds

    def _profile(self, version: Version) -> list[Check]:
        if version.text not in self._profiles:
            with self._compiled.slots.borrow() as slot:
                checks = self._trials.profile(slot, version.text, self._cases)
            self._work += 2 * sum(each.run.steps for each in checks)
            self._profiles[version.text] = checks
        return self._profiles[version.text]

    def _from(self, version: Version) -> Iterator[Version]:
        checks = _in_order_of_use(self._profile(version))
        if not checks or checks[0].passed:
            return
        partial: list[Result] = []
        passing: list[Edit] = []
        turns = [] if version.edits else list(TURNS_FOR_PARTIAL)
        for edits in self._waves(version, checks[0]):
            wave = self._wave(version, edits, checks)
            results = [
                each for each in wave if is_small(self._first.text, version.after(each.edit).text)
            ]
            partial += (each for each in results if each.gain is not None)
            has_waited = bool(passing)
            passing += (each.edit for each in results if each.gain is None)
            passing.sort(key=functools.partial(_rank, version))
            # A large edit waits for one more wave, which may hold a small one.
            if passing and (has_waited or _size(version, passing[0]) <= SMALL):
                yield from self._confirmed(version, passing)
                passing = []
            if turns and partial and not passing and self._work > turns[0] * WORK:
                del turns[0]
                yield from self._further(version, partial)
        yield from self._confirmed(version, passing)
        for _ in range(len(turns) + 1):
            yield from self._further(version, partial)

    def _waves(self, version: Version, failure: Check) -> Iterator[list[Edit]]:
        """Until the work is used up."""
        tried: set[tuple[Splice, ...]] = set()
        size, checks = EDITS_PER_CHILD * CHILDREN_PER_WAVE, [failure, *self._profile(version)]
        for extent in [LIKELIEST] if version.edits else [LIKELIEST, ALL]:
            if self._is_over:
                return
            with self._parsing.borrow() as slot:
                listed = list_edits(self._compiled, slot, version.text, checks, extent)
            self._work += WORK_PER_LISTING
            edits = [each for each in listed if each.splices not in tried]
            tried.update(each.splices for each in edits)
            for start in range(0, len(edits), size):
                if not self._is_over:
                    yield edits[start : start + size]

    def _confirmed(self, version: Version, edits: list[Edit]) -> Iterator[Version]:
        return (version.after(each) for each in edits if self._passes_added(version, each))

    def _further(self, version: Version, partial: list[Result]) -> Iterator[Version]:
        if partial and len(version.edits) + 1 < MAX_EDITS and not self._is_over:
            best = max(partial, key=lambda each: (each.gain or 0) / (each.edit.cost + 2))
            # Those with the same gain mostly do the same thing in other words.
            partial[:] = [each for each in partial if each.gain != best.gain]
            yield from self._from(version.after(best.edit))

    def _passes_added(self, version: Version, edit: Edit) -> bool:
        if not self._added:
            return True
        with self._compiled.slots.borrow() as slot:
            (trial,) = self._trials.run(slot, version.text, [edit.splices], self._added, PATIENCE)
        self._work += _work_of(version, trial)
        return all(self._trials.passes(self._added, trial))

    def _wave(self, version: Version, edits: list[Edit], checks: list[Check]) -> list[Result]:
        # Dealt out like cards, so that the children take equally long.
        hands = (edits[at::CHILDREN_PER_WAVE] for at in range(CHILDREN_PER_WAVE))
        tasks = (functools.partial(self._sift, version, each, checks) for each in hands if each)
        results: list[Result] = []
        for work, found in list(self._compiled.slots.in_order(tasks)):
            self._work += work
            results += found
        return sorted(results, key=lambda each: edits.index(each.edit))

    def _sift(
        self, version: Version, edits: list[Edit], checks: list[Check], slot: Slot
    ) -> tuple[float, list[Result]]:
        """Each round has more cases, for those that have mended the first and broken none."""
        work, passes, slow = 0.0, dict[Edit, list[bool]](), list[Edit]()
        for count, patience in (2, 1), (MIDDLE_CHECKS, 2), (len(checks), PATIENCE):
            used = checks[:count]
            known_failures = min(2, sum(not each.passed for each in used[1:]))
            splices = [each.splices for each in edits]
            trials = self._trials.run(slot, version.text, splices, used, patience, known_failures)
            work += sum(_work_of(version, each) for each in trials)
            passes = {
                edit: passed
                for edit, trial in zip(edits, trials, strict=True)
                if _is_promising(edit, used, passed := self._trials.passes(used, trial))
            }
            slow += (
                edit
                for edit, trial in zip(edits, trials, strict=True)
                if edit.cost <= MAX_SLOW_COST and count == 2 and _may_be_slow(used, trial)
            )
            edits = list(passes)
        before = sum(each.passed for each in checks)
        gains = {edit: None if all(each) else sum(each) - before for edit, each in passes.items()}
        splices, used = [each.splices for each in slow], checks[:SLOW_CHECKS]
        trials = self._trials.run(slot, version.text, splices, used, SLOW_PATIENCE)
        for edit, trial in zip(slow, trials, strict=True):
            work += _work_of(version, trial)
            if all(self._trials.passes(used, trial)):
                gains[edit] = None
        return work, [Result(*each) for each in gains.items()]


def _may_be_slow(checks: list[Check], trial: Trial) -> bool:
    """A solution that raised early gave no measure of how long it takes once mended."""
    pairs = zip(checks, trial.answers, strict=False)
    return any(each.run.answer == FAILED and answer == TOO_LONG for each, answer in pairs)


def _size(version: Version, edit: Edit) -> int:
    return size_of(version.text, version.after(edit).text)


def _rank(version: Version, edit: Edit) -> tuple[float, bool, int]:
    """Where either of two twin lines could change, names tell which; failing that, the later."""
    cost = edit.cost + COST_PER_TOKEN * _size(version, edit) + len(edit.lines) - 1
    start, _, new = edit.splices[0]
    target, is_assigned, _ = version.text[:start].rpartition("\n")[2].partition(" = ")
    word = new.rpartition(".")[2]
    return round(cost, 2), not (is_assigned and word and word in target), -edit.lines[0]


def _is_promising(edit: Edit, checks: list[Check], passed: list[bool]) -> bool:
    if edit.cost > MAX_PARTIAL_COST:
        return all(passed)
    return passed[0] and all(
        now or not each.passed for each, now in zip(checks, passed, strict=True)
    )


def _work_of(version: Version, trial: Trial) -> float:
    compiling = WORK_PER_CHARACTER * version.code_length
    return WORK_PER_TRIAL + compiling + WORK_PER_CASE * len(trial.answers) + trial.steps


def _in_order_of_use(checks: list[Check]) -> list[Check]:
    """The first failure, and then passes and failures in turn, starting with middling ones."""
    failing = [each for each in checks if not each.passed]
    passing = [each for each in checks if each.passed]
    # Where the solution ends, a case that was cut short is merely large.
    endless = [each for each in failing if each.run.answer == TOO_LONG == failing[0].run.answer]
    endless = sorted(endless[1:], key=lambda each: each.step_limit)[:MAX_ENDLESS_CHECKS]
    ended = (each for each in failing[1:] if each.run.answer != TOO_LONG)
    others = [each for each in ended if each.run.steps < MAX_CHECK_STEPS] + endless
    passing = [each for each in passing if each.run.steps < MAX_CHECK_STEPS]
    rest = [_from_the_middle(passing)[:MAX_PASSING], _from_the_middle(others)[:MAX_FAILING]]
    longest = max(map(len, rest))
    return failing[:1] + [each[at] for at in range(longest) for each in rest if at < len(each)]


def _from_the_middle(checks: list[Check]) -> list[Check]:
    """The smallest cases pass nearly anything, and the largest cost the most."""
    ordered = sorted(checks, key=lambda each: each.step_limit)
    middle = len(ordered) * 2 // 5
    return [ordered[at] for at in sorted(range(len(ordered)), key=lambda at: abs(at - middle))]
