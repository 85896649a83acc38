"""The derived group `sweep`: every input if they are few, and otherwise hundreds of tiny ones."""

from random import Random

from judge.generation.arguments import ArgumentGenerator
from judge.generation.candidates import Candidate, Screen, size_of
from judge.generation.enumeration import smallest_inputs
from judge.generation.inputs import InputGenerator
from judge.generation.selection import rarest_first, with_new_branches
from judge.generation.style import random_styles
from judge.problem.model import Args
from judge.problem.spec import DERIVED_SWEEP_CASES, WrittenCase

MAX_EXHAUSTIVE, MAX_SMALLEST = 1000, 200
DRAWS, MAX_DRAW_ROUNDS = 600, 5
CHANGES, CHANGE_ROUNDS = 150, 2
SIZES = (2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 8)
# Values lie close together, so that ties and collisions are common.
SPANS = ("narrow", "narrow", "narrow", "dense", "dense", "sparse")
# An example is also a start for small changes, unless it is large.
MAX_EXAMPLE_BYTES = 400


def sweep_cases(screen: Screen, rng: Random) -> list[WrittenCase]:
    inputs = InputGenerator(screen.signature)
    listed, is_complete = smallest_inputs(inputs, MAX_EXHAUSTIVE)
    if is_complete and not screen.spec.prepare:
        return [WrittenCase(args) for args in sorted(screen.valid(listed), key=size_of)]
    listed.sort(key=size_of)
    smallest = screen.tried(screen.valid(listed if is_complete else listed[:MAX_SMALLEST]))
    pool: list[Candidate] = []
    for _ in range(MAX_DRAW_ROUNDS):
        drawn = screen.valid(_tiny(inputs, rng) for _ in range(DRAWS))
        pool += screen.tried(sorted(drawn, key=size_of))
        if len(smallest) + len(pool) >= DERIVED_SWEEP_CASES or len(drawn) > DRAWS // 2:
            break
    examples = [each.args for each in screen.spec.examples]
    examples = [each for each in examples if size_of(each) <= MAX_EXAMPLE_BYTES]
    pool += screen.tried(screen.valid(examples, prepare=False))
    changer = ArgumentGenerator(rng, SIZES)
    for _ in range(CHANGE_ROUNDS if smallest or pool else 0):
        parents = with_new_branches(smallest + pool) + rarest_first(pool)[:CHANGES]
        chosen = rng.choices(parents, k=CHANGES)
        changed = [changer.near(each.args, screen.signature) for each in chosen]
        pool += screen.tried(screen.valid(changed, prepare=False))
    rng.shuffle(pool)
    cheap = [each for each in pool if each.ending != "cut"] or pool[:1]
    smallest = [each for each in smallest if each.ending != "cut"]
    ranked = [*smallest, *with_new_branches(smallest + cheap), *rarest_first(cheap)]
    kept = list({id(each): each.args for each in ranked}.values())
    kept = kept[: max(len(smallest), DERIVED_SWEEP_CASES)]
    return [WrittenCase(args) for args in sorted(kept, key=size_of)]


def _tiny(inputs: InputGenerator, rng: Random) -> Args | None:
    styles = random_styles(rng, inputs.signature, rng.choice(SIZES), span=rng.choice(SPANS))
    return inputs.draw(rng, styles)
