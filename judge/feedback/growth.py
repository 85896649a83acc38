"""How a solution's cost grows with its input, by two meters: CPU time and steps.

Steps are turns of loops and calls in the solution's own code. They miss work inside builtins, so
when time outgrows them, a builtin hides a loop.
"""

import math
import sys
import time
from collections.abc import Iterator, Sequence

import msgspec

from judge.feedback.curves import LEAST_POINTS, Curve, fit_curve, fitted_part
from judge.grading.cases import encode_args
from judge.grading.compile_errors import source_line
from judge.grading.problem_context import ProblemContext
from judge.grading.results import Growth, GrowthPoint, HotLine
from judge.problem.process import ProblemCodeError
from judge.problem.spec import GrowthPlan
from judge.sandbox.backend import Slot
from judge.sandbox.program import Limits, Program, compile_source
from judge.sandbox.replies import Returned
from judge.sandbox.slots import Slots
from judge.storage.cache import digest
from judge.submission.reading import read_submission

SOLUTION_SECONDS, REFERENCE_SECONDS, PROFILE_SECONDS = 3.2, 1.2, 0.3
# The smallest size takes any sound solution milliseconds, so an endless loop is soon given up.
FIRST_CALL_SECONDS, LONGEST_CALL_SECONDS = 0.25, 0.6
MAX_ROUNDS = 7
NOTABLE_GAP = 0.5


def measure_growth(context: ProblemContext, slots: Slots, source: str) -> Growth | None:
    """None for a problem of fixed size, or if the solution finishes too few sizes."""
    plan = context.spec.growth
    if plan is None:
        return None
    inputs = GrowthInputs(context, plan)
    with slots.borrow() as slot:
        meter = _Meter(context, slot, source, inputs)
        curve = meter.curve(SOLUTION_SECONDS)
        if curve is None:
            return None
        hot_line = meter.hottest_line(curve.points[-1].size)
    reference = _reference_curve(context, inputs)
    exponent, step_exponent = curve.exponent, curve.step_exponent
    reference_exponent = reference.exponent
    outgrows_reference = exponent - reference_exponent > NOTABLE_GAP
    hidden_loop = outgrows_reference and exponent - step_exponent > NOTABLE_GAP
    return Growth(
        exponent,
        reference_exponent,
        step_exponent,
        hidden_loop,
        _explanation(outgrows_reference, hidden_loop, hot_line, plan.unit),
        plan.unit,
        curve.points,
        reference.points,
        hot_line,
    )


class GrowthInputs:
    """Made as they are needed, since a slow solution never reaches the large ones."""

    def __init__(self, context: ProblemContext, plan: GrowthPlan) -> None:
        self._context, self._plan = context, plan
        self._made: dict[int, bytes] = {}

    def sizes(self) -> list[int]:
        doublings = int(math.log2(self._plan.largest / self._plan.smallest))
        return [self._plan.smallest << each for each in range(doublings + 1)]

    def of_size(self, size: int) -> bytes:
        if size not in self._made:
            process, generator = self._context.process, self._plan.generator
            args = process.request("generate_sized", "feedback", generator, size)
            objection = (
                process.validation_errors([args])[0] if isinstance(args, dict) else "it is no dict"
            )
            if objection:
                file = str(self._context.problem.folder / "feedback.py")
                raise ProblemCodeError(file, 1, f"`{generator}` at size {size}: {objection}.")
            self._made[size] = encode_args(args, self._context.spec.signature)
        return self._made[size]


class _Meter:
    def __init__(
        self, context: ProblemContext, slot: Slot, source: str, inputs: GrowthInputs
    ) -> None:
        self._slot, self._source, self._inputs = slot, source, inputs
        self._memory_mib = context.spec.limits.memory_mib
        program = compile_source(slot, source, context.entry, context.policy, count_steps=True)
        self._program = program if isinstance(program, Program) else None

    def curve(self, seconds: float) -> Curve | None:
        deadline = time.monotonic() + seconds
        first = list(self._first_round(deadline))
        if len(first) < LEAST_POINTS:
            return None
        # In one child, since a fresh one starts slowly, which would flatten every round.
        sizes = [point.size for point in fitted_part(first)] * MAX_ROUNDS
        return fit_curve(first, self._measure(sizes, deadline - time.monotonic()))

    def hottest_line(self, size: int) -> HotLine | None:
        assert self._program
        limits = Limits(PROFILE_SECONDS, self._memory_mib, PROFILE_SECONDS / 2)
        samples = self._program.profile(self._slot, [self._inputs.of_size(size)] * 3, limits)
        if not samples:
            return None
        line, count = samples.most_common(1)[0]
        code = source_line(self._source, line).strip()
        return HotLine(line, code, round(count / samples.total(), 2))

    def _first_round(self, deadline: float) -> Iterator[GrowthPoint]:
        allowed, previous = FIRST_CALL_SECONDS, math.inf
        for number, size in enumerate(self._inputs.sizes(), 1):
            measured = self._measure([size], min(allowed, deadline - time.monotonic()))
            if not measured:
                return
            yield measured[0]
            seconds = measured[0].cpu_seconds
            forecast = seconds * max(2, seconds / previous)
            if number >= LEAST_POINTS and forecast > LONGEST_CALL_SECONDS:
                return
            allowed, previous = 3 * LONGEST_CALL_SECONDS, seconds

    def _measure(self, sizes: Sequence[int], seconds: float) -> list[GrowthPoint]:
        if self._program is None or seconds <= 0:
            return []
        inputs = [self._inputs.of_size(size) for size in sizes]
        outcome = self._program.call(self._slot, inputs, Limits(seconds, self._memory_mib))
        return [
            GrowthPoint(size, max(reply.nanoseconds, 1000) / 1e9, max(reply.steps, 1))
            for size, reply in zip(sizes, outcome.replies, strict=False)
            if isinstance(reply, Returned)
        ]


def _reference_curve(context: ProblemContext, inputs: GrowthInputs) -> Curve:
    cache, model = context.sandbox.cache, context.problem.folder / "solution.py"
    key = digest("curve", context.problem.fingerprint, sys.version)
    if stored := cache.get(key):
        return msgspec.json.decode(stored, type=Curve)
    with Slots(context.sandbox, width=1) as slots, slots.borrow() as slot:
        meter = _Meter(context, slot, read_submission(model).source, inputs)
        curve = meter.curve(REFERENCE_SECONDS)
    if curve is None:
        raise ProblemCodeError(str(model), 1, f"It finishes under {LEAST_POINTS} growth sizes.")
    cache.put(key, msgspec.json.encode(curve))
    return curve


def _explanation(
    outgrows_reference: bool, hidden_loop: bool, hot_line: HotLine | None, unit: str
) -> str:
    if hidden_loop:
        place = f" on line {hot_line.line}" if hot_line else ""
        return (
            f"Your time grows faster than your own loops do, so a builtin{place} hides a loop, "
            "as `in` on a list or `pop(0)` does."
        )
    if outgrows_reference:
        return "Your loops grow faster than the reference's. Tuning will not close that gap."
    return (
        f"Against the number of {unit}, your time grows about as the reference's does. Any large "
        "gap is a constant factor, or depends on something else in the input."
    )
