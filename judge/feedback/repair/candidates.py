"""Edits of a source, as a child that only parses lists them, and the versions that they make."""

import functools
import math
from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from judge.feedback.repair.trials import Check
from judge.grading.compiled_submission import CompiledSubmission
from judge.problem.mistakes import MODEL_FILE
from judge.problem.problem_set import Problem
from judge.sandbox.backend import Slot
from judge.sandbox.inside.analysis.edits.edit import Splice, applied
from judge.sandbox.program import Limits, findings
from judge.storage.encoding import decode_text

LIMITS = Limits(kill_seconds=2.0, memory_mib=512)
MAX_MODELS = 6
# What a line adds to an edit's cost: at most, and if some failing case does not run it.
LEAST_SUSPECTED, NOT_IN_EVERY_FAILURE = 1.2, 1.5


class Extent(NamedTuple):
    """Of a list of edits."""

    most_edits: int
    most_cost: float


# Most repairs are among the first, and listing them all takes as long as trying those.
LIKELIEST, ALL = Extent(1440, 5.5), Extent(12_000, 9.0)


class Edit(Struct, frozen=True, array_like=True):
    cost: float
    splices: tuple[Splice, ...]
    lines: tuple[int, ...]


class Version(Struct, frozen=True, dict=True):
    """The answer without the scratch work around it, after some edits."""

    text: str
    edits: tuple[Edit, ...] = ()
    # In the submitted file.
    lines: tuple[int, ...] = ()
    before: "Version | None" = None

    @functools.cached_property
    def code_length(self) -> int:
        return len("".join(self.text.split()))

    def after(self, edit: Edit) -> "Version":
        lines = tuple(sorted({*self.lines, *map(self._submitted_line, edit.lines)}))
        return Version(applied(self.text, edit.splices), (*self.edits, edit), lines, self)

    def of(self, source: str) -> str:
        """The same edits of the whole file, in which every character has the same offset."""
        for edit in self.edits:
            source = applied(source, edit.splices)
        return source

    def _submitted_line(self, line: int) -> int:
        if not self.before:
            return line
        offset = sum(len(each) + 1 for each in self.text.split("\n")[: line - 1])
        for start, end, new in sorted(self.edits[-1].splices):
            if offset > start:
                offset = max(start, offset - len(new) + end - start)
        return self.before._submitted_line(self.before.text.count("\n", 0, offset) + 1)


def first_version(compiled: CompiledSubmission, slot: Slot, source: str) -> Version | None:
    program = compiled.program
    passed_over = tuple(each.line for each in compiled.loading.passed_over if not each.completed)
    arguments = program.call_job([]), source, passed_over
    texts = findings(program.analyse(slot, "repair_source", arguments, LIMITS), str)
    return Version(texts[0]) if texts else None


def list_edits(
    compiled: CompiledSubmission, slot: Slot, text: str, checks: Sequence[Check], extent: Extent
) -> list[Edit]:
    """The first check is a failure, which any useful edit must affect."""
    kinds: dict[str, str] = {}
    for check in checks:
        kinds |= {
            name: kind
            for name, kind in check.run.kinds.items()
            if len(kind) > len(kinds.get(name, ""))
        }
    arguments = text, kinds, _line_costs(checks), _models(compiled.process.problem), *extent
    outcome = compiled.program.analyse(slot, "repair_edits", arguments, LIMITS)
    return next(iter(findings(outcome, list[Edit])), [])


def _line_costs(checks: Sequence[Check]) -> dict[int, float]:
    """By Ochiai's measure: lowest for lines that failing cases run and passing ones do not."""
    failures, costs = sum(not each.passed for each in checks), {}
    for line in checks[0].run.lines:
        passed = [each.passed for each in checks if line in each.run.lines]
        suspicion = passed.count(False) / math.sqrt(failures * len(passed))
        missed = NOT_IN_EVERY_FAILURE * (passed.count(False) < failures)
        costs[line] = LEAST_SUSPECTED * (1 - suspicion) + missed
    least = min(costs.values(), default=0)
    return {line: cost - least for line, cost in costs.items()}


def _models(problem: Problem) -> tuple[str, ...]:
    folder = f"reference/{problem.spec.id}/"
    others = [each for each in problem.files if each.startswith(f"{folder}accepted/")]
    names = [folder + MODEL_FILE, *(each for each in others if each.endswith(".py"))]
    return tuple(
        decode_text(problem.files[each]) for each in names[:MAX_MODELS] if each in problem.files
    )
