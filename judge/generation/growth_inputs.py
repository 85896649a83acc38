"""Inputs of one style at doubling sizes, for a problem that has no growth generator."""

import functools
from random import Random

from judge.generation.candidates import Screen
from judge.generation.inputs import InputGenerator
from judge.generation.lengths import DEFAULT_LENGTH
from judge.generation.style import Styles, random_styles, restyled
from judge.generation.usual_styles import PLAIN
from judge.problem.constraints import SIZED
from judge.problem.model import Args
from judge.problem.process import ProblemProcess
from judge.problem.signature import CALLS, Argument, Signature
from judge.problem.spec import GrowthPlan
from judge.problem.types import NODES

SMALLEST, MAX_DOUBLINGS, LEAST_DOUBLINGS = 8, 9, 3
TRIAL_SIZE, TRIALS, MAX_TRIES = 32, 60, 8
# Values, and numbers such as a width, must grow with the input, or they would bound the work.
SCALING = {"span": "sparse", "point": "middle", "unique": True, "dense": True}
# So must the depth of a tree, and what a class holds.
DEEP = {"tree": "zigzag", "mix": "fill, then mix"}
TRIED_IN_TURN = ("random", "random", "sorted", "random", "reversed")


def derived_growth_plan(signature: Signature) -> GrowthPlan | None:
    """By the longest argument. None if no argument can be long enough."""
    sizes = InputGenerator(signature).sizes
    sized = [each for each in signature.arguments if each.name in sizes] or [
        each for each in signature.arguments if each.value_type.kind in SIZED
    ]
    if not sized:
        return None
    longest = max(sized, key=lambda each: (each.name == CALLS, _bounds(each)[1]))
    least, most = _bounds(longest)
    doublings = min(MAX_DOUBLINGS, (most // max(SMALLEST, least)).bit_length() - 1)
    if doublings < LEAST_DOUBLINGS:
        return None
    return GrowthPlan("", _unit(signature, longest), most >> doublings, most)


class DerivedGrowth:
    def __init__(self, process: ProblemProcess) -> None:
        self._process = process
        self._inputs = InputGenerator(process.problem.spec.signature)

    def of_size(self, size: int) -> Args:
        """Raises ProblemCodeError if none is valid."""
        screen, rng = Screen(self._process, f"growth {size}"), Random(size)
        for styles in self._hardest[:MAX_TRIES]:
            sized = restyled(styles, size=size)
            if self._inputs.signature.kind == "class":
                # There are twice as many calls as the style's size.
                sized = restyled(sized, size=size // 2)
            for args in screen.valid([self._inputs.draw(rng, sized)]):
                return args
        raise screen.nothing_valid(f"growth at size {size:,}", "write `growth`")

    @functools.cached_property
    def _hardest(self) -> list[Styles]:
        """Those that give the model most work come first, so that no early exit hides its cost."""
        screen, rng, signature = Screen(self._process, "growth"), Random(0), self._inputs.signature
        is_grid = any(
            each.constraints.same_length or self._inputs.uses_own_length(each.name)
            for each in signature.arguments
        )
        fixed = PLAIN | SCALING | DEEP | {"inner_length": "most" if is_grid else "short"}
        fixed.pop("inner_order")
        styles = [
            random_styles(rng, signature, TRIAL_SIZE, **fixed | {"order": order})
            for order in TRIED_IN_TURN * (TRIALS // len(TRIED_IN_TURN))
        ]
        tried = screen.tried_in(styles, [self._inputs.draw(rng, each) for each in styles])
        return [each for each, _ in sorted(tried, key=lambda each: -each[1].steps)]


def _bounds(argument: Argument) -> tuple[int, int]:
    limits = argument.constraints
    is_number = argument.value_type.kind == "int"
    least, most = (limits.min, limits.max) if is_number else (limits.min_length, limits.max_length)
    if most is None and not is_number and (limits.length is not None or limits.permutation_of):
        return 0, 0
    return int(least or 0), int(DEFAULT_LENGTH if most is None else most)


def _unit(signature: Signature, longest: Argument) -> str:
    declared = longest.value_type
    if declared.kind in NODES or any(each.constraints.edges for each in signature.arguments):
        return "nodes" if declared.kind != "list" else "edges"
    if declared.holds("call"):
        return "calls"
    if longest.constraints.same_length or longest.name in dict(longest.constraints.uses()):
        return "rows" if declared.parts and declared.parts[0].kind in SIZED else "items"
    return "characters" if declared.kind == "str" else "items"
