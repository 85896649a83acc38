"""How a solution's cost grows with its input, by two meters: CPU time and steps.

Steps are turns of loops and calls in the solution's own code. They miss work inside builtins, so
when time outgrows them, a builtin hides a loop.
"""

import contextlib
import functools
import math
import sys
from collections.abc import Callable, Iterator, Sequence

import msgspec

from judge.feedback.curves import LEAST_POINTS, Curve, fit_curve, fitted_part
from judge.feedback.options import Budgets
from judge.grading.cases import encode_args
from judge.grading.compiled_submission import CompiledSubmission
from judge.grading.problem_context import ProblemContext
from judge.grading.results import Growth, GrowthPoint, HotLine
from judge.problem import calls
from judge.problem.display.python_text import brief
from judge.problem.model import Args
from judge.problem.process import ProblemCodeError
from judge.problem.spec import GrowthPlan, Spec
from judge.sandbox.backend import Slot
from judge.sandbox.program import Limits, Program
from judge.sandbox.replies import Returned
from judge.storage.cache import digest
from judge.submission.reading import Submission, read_submission

PROFILE_SECONDS, MAX_PROFILED_CALLS = 0.3, 50
# Even with no budget, a child must end.
LONGEST_CHILD_SECONDS = 120.0
MAX_ROUNDS = 7
NOTABLE_GAP = 0.5


def growth_plan(spec: Spec) -> GrowthPlan | None:
    """None for a problem of fixed size. A derived plan names no generator."""
    if spec.growth or not spec.is_derived:
        return spec.growth
    # Imported late: `judge run` needs none of it.
    from judge.generation.growth_inputs import derived_growth_plan

    return derived_growth_plan(spec.signature)


def measure_growth(
    context: ProblemContext, compiled: CompiledSubmission, budgets: Budgets
) -> Growth | None:
    """None for a problem of fixed size, or if the solution finishes too few sizes."""
    plan = growth_plan(context.spec)
    if plan is None:
        return None
    inputs, program = GrowthInputs(context, plan), compiled.program
    with compiled.slots.borrow() as slot:
        meter = _Meter(context, slot, compiled.submission, program.policy, inputs, program.left_out)
        curve = meter.curve(budgets.growth, budgets)
        if curve is None:
            return None
        hot_line = meter.hottest_line(curve.points[-1])
    reference = _reference_curve(context, compiled, inputs, budgets)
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


def growing_inputs(context: ProblemContext) -> Iterator[Args]:
    """The smallest first. A generator that fails gives no more: measuring growth reports it."""
    if plan := growth_plan(context.spec):
        inputs = GrowthInputs(context, plan)
        with contextlib.suppress(ProblemCodeError):
            yield from map(inputs.args, inputs.sizes())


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
            self._made[size] = encode_args(self.args(size), self._context.spec.signature)
        return self._made[size]

    def args(self, size: int) -> Args:
        return self._generated(size) if self._plan.generator else self._derived(size)

    @functools.cached_property
    def _derived(self) -> Callable[[int], Args]:
        from judge.generation.growth_inputs import DerivedGrowth

        return DerivedGrowth(self._context.process).of_size

    def _generated(self, size: int) -> Args:
        process, generator = self._context.process, self._plan.generator
        args = process.call("feedback", calls.input_of_size, generator, size)
        if not isinstance(args, dict):
            cause = f"`{generator}` gave {brief(args)}. It must return a dict of arguments."
            raise process.fault("feedback", [generator], cause)
        if error := process.validation_errors([args])[0]:
            cause = f"`{generator}` at size {size}: {error}."
            raise process.fault("feedback", [generator], cause)
        return args


class _Meter:
    def __init__(
        self,
        context: ProblemContext,
        slot: Slot,
        submission: Submission,
        policy: bool,
        inputs: GrowthInputs,
        left_out: tuple[int, ...] = (),
    ) -> None:
        self._slot, self._submission, self._inputs = slot, submission, inputs
        self._memory_mib = context.spec.limits.memory_mib
        program = context.program(slot, submission, policy, count_steps=True)
        self._program = program.without(left_out) if isinstance(program, Program) else None
        self._seconds_left = 0.0

    def curve(self, seconds: float, budgets: Budgets) -> Curve | None:
        self._seconds_left = seconds
        first = list(self._first_round(budgets))
        if len(first) < LEAST_POINTS:
            return None
        # In one child, since a fresh one starts slowly, which would flatten every round.
        sizes = [point.size for point in fitted_part(first)] * MAX_ROUNDS
        return fit_curve(first, self._measure(sizes, math.inf))

    def hottest_line(self, point: GrowthPoint) -> HotLine | None:
        assert self._program
        limits = Limits(PROFILE_SECONDS, self._memory_mib, PROFILE_SECONDS / 2)
        # A quick call gives few samples, so it is repeated.
        calls = min(math.ceil(limits.batch_seconds / point.cpu_seconds), MAX_PROFILED_CALLS)
        inputs = [self._inputs.of_size(point.size)] * calls
        samples = self._program.profile(self._slot, inputs, limits)
        if not samples:
            return None
        number, count = samples.most_common(1)[0]
        line = self._submission.line(number)
        return HotLine(line.number, line.code, round(count / samples.total(), 2), line.file)

    def _first_round(self, budgets: Budgets) -> Iterator[GrowthPoint]:
        allowed, previous = budgets.first_growth_call, math.inf
        for number, size in enumerate(self._inputs.sizes(), 1):
            measured = self._measure([size], allowed)
            if not measured:
                return
            yield measured[0]
            seconds = measured[0].cpu_seconds
            forecast = seconds * max(2, seconds / previous)
            if number >= LEAST_POINTS and forecast > budgets.longest_growth_call:
                return
            allowed, previous = 3 * budgets.longest_growth_call, seconds

    def _measure(self, sizes: Sequence[int], at_most: float) -> list[GrowthPoint]:
        seconds = min(at_most, self._seconds_left, LONGEST_CHILD_SECONDS)
        if self._program is None or seconds <= 0:
            return []
        inputs = [self._inputs.of_size(size) for size in sizes]
        outcome = self._program.call(self._slot, inputs, Limits(seconds, self._memory_mib))
        self._seconds_left -= outcome.seconds
        return [
            GrowthPoint(size, max(reply.nanoseconds, 1000) / 1e9, max(reply.steps, 1))
            for size, reply in zip(sizes, outcome.replies, strict=False)
            if isinstance(reply, Returned)
        ]


def _reference_curve(
    context: ProblemContext, compiled: CompiledSubmission, inputs: GrowthInputs, budgets: Budgets
) -> Curve:
    cache, model = context.sandbox.cache, context.problem.folder / "solution.py"
    python = f"{sys.version} {context.sandbox.is_wasm}"
    key = digest("curve", context.problem.fingerprint, python, repr(budgets))
    if stored := cache.load(key, lambda data: msgspec.json.decode(data, type=Curve)):
        return stored
    with compiled.slots.for_other_code() as slots, slots.borrow() as slot:
        meter = _Meter(
            context, slot, read_submission(model).as_reference(), compiled.program.policy, inputs
        )
        curve = meter.curve(budgets.reference_growth, budgets)
    if curve is None:
        raise ProblemCodeError(model, 1, f"It finishes under {LEAST_POINTS} growth sizes.")
    cache.put(key, msgspec.json.encode(curve))
    return curve


def _explanation(
    outgrows_reference: bool, hidden_loop: bool, hot_line: HotLine | None, unit: str
) -> str:
    if hidden_loop:
        place = f" on {hot_line.place}" if hot_line else ""
        return (
            f"Your time grows faster than your own loops do, so a builtin{place} hides a loop, "
            "as `in` on a list or `pop(0)` does."
        )
    if outgrows_reference:
        return "Your loops grow faster than the reference's. Tuning will not close that gap."
    return (
        f"Against the number of {unit}, your time grows about as the reference's does. Any large "
        "gap is a constant factor, or comes with inputs of another kind than those measured here."
    )
