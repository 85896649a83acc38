"""The derived group `sweep`: every input if they are few, and otherwise hundreds of tiny ones."""

from random import Random

from judge.generation.arguments import ArgumentGenerator
from judge.generation.candidates import Candidate, Screen, size_of
from judge.generation.enumeration import smallest_inputs
from judge.generation.inputs import InputGenerator
from judge.generation.selection import rarest_first, with_new_branches
from judge.generation.style import Styles, random_styles, restyled
from judge.problem.model import Args
from judge.problem.spec import DERIVED_SWEEP_CASES, WrittenCase

MAX_EXHAUSTIVE, MAX_SMALLEST, LEAST_CASES = 1000, 200, 50
DRAWS, LEAST_DRAW_ROUNDS, MAX_DRAW_ROUNDS, STYLES_REUSED = 300, 3, 10, 40
CHANGES, CHANGE_ROUNDS = 150, 2
SIZES = (2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 8, 10)
# Values lie close together, so that ties and collisions are common.
SPANS = ("narrow", "narrow", "narrow", "dense", "dense", "sparse")
# An example is also a start for small changes, unless it is large.
MAX_EXAMPLE_BYTES = 400


def sweep_cases(screen: Screen, rng: Random) -> list[WrittenCase]:
    inputs = InputGenerator(screen.signature)
    listed, is_complete = smallest_inputs(inputs, MAX_EXHAUSTIVE)
    listed.sort(key=size_of)
    # With nothing but numbers, tiny draws add little to the list.
    share = MAX_SMALLEST if inputs.has_lengths else DERIVED_SWEEP_CASES - LEAST_CASES
    smallest = screen.tried(screen.valid(listed if is_complete else listed[:share]))
    is_costly = sum(each.ending == "cut" for each in smallest) > LEAST_CASES
    if is_complete and not (is_costly or screen.spec.prepare):
        return [WrittenCase(each.args) for each in smallest]
    pool = _drawn(screen, inputs, rng) + screen.tried(screen.valid(_small_examples(screen)))
    changer = ArgumentGenerator(rng, SIZES)
    for _ in range(CHANGE_ROUNDS if smallest or pool else 0):
        parents = with_new_branches(smallest + pool) + rarest_first(pool)[:CHANGES]
        chosen = rng.choices(parents, k=CHANGES)
        pool += screen.tried(screen.valid(changer.near(e.args, screen.signature) for e in chosen))
    rng.shuffle(pool)
    cheap = [each for each in pool if each.ending != "cut"]
    if len(cheap) < LEAST_CASES:
        cheap = sorted(smallest + pool, key=lambda each: size_of(each.args))[:LEAST_CASES]
    smallest = [each for each in smallest if each.ending != "cut"]
    ranked = [*smallest, *with_new_branches(smallest + cheap), *rarest_first(cheap)]
    kept = list({id(each): each.args for each in ranked}.values())
    kept = kept[: max(len(smallest), DERIVED_SWEEP_CASES)]
    return [WrittenCase(args) for args in sorted(kept, key=size_of)]


def _drawn(screen: Screen, inputs: InputGenerator, rng: Random) -> list[Candidate]:
    """After the first round, half the draws reuse styles that gave valid, rare answers."""
    pool: list[Candidate] = []
    styles_of: dict[int, Styles] = {}
    for done in range(MAX_DRAW_ROUNDS):
        if done >= LEAST_DRAW_ROUNDS and len(pool) >= DERIVED_SWEEP_CASES:
            break
        rare = [styles_of[id(each)] for each in rarest_first(pool)[:STYLES_REUSED]]
        styles = [
            restyled(rng.choice(rare), size=rng.choice(SIZES))
            if rare and at % 2
            else random_styles(rng, inputs.signature, rng.choice(SIZES), span=rng.choice(SPANS))
            for at in range(DRAWS)
        ]
        for style, candidate in screen.tried_in(styles, [inputs.draw(rng, e) for e in styles]):
            pool.append(candidate)
            styles_of[id(candidate)] = style
    return pool


def _small_examples(screen: Screen) -> list[Args]:
    small = (each.args for each in screen.spec.examples if size_of(each.args) <= MAX_EXAMPLE_BYTES)
    return [args for args in small if not screen.signature.validation_error(args)]
