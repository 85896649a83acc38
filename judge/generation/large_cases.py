"""The derived group `large`: inputs as large as the constraints allow, in adversarial styles.

Many styles are tried on the model at a small size. Only the chosen ones are drawn at full size.
"""

from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple

from judge.generation.bounds import bounds_of, reached
from judge.generation.budget import MOST_CASES, Budget
from judge.generation.candidates import Candidate, Screen
from judge.generation.inputs import InputGenerator
from judge.generation.selection import in_turn, rarest_first, with_new_branches
from judge.generation.style import LARGEST, Styles, random_styles, restyled
from judge.generation.usual_styles import PLAIN, name_of, usual_styles
from judge.problem.spec import WrittenCase
from judge.problem.types import INT

TRIAL_SIZE, TRIALS, TRIALS_PER_USUAL_STYLE, MAX_TRIAL_ROUNDS = 24, 70, 3, 4
# Trials are kept as cases too. With nothing but numbers, they are already of every size.
MEDIUM_CASES, MEDIUM_CASES_OF_NUMBERS = 8, 40
TRIES_FOR_BOUNDS = 6
# For when the rules refuse every input of full size.
SMALLER_SIZES = (10_000, 1000, 100)
EXTREME = {"point": "max", "graph": "path", "dense": False, "mix": "fill, then mix"}


class Trial(NamedTuple):
    styles: Styles
    candidate: Candidate
    # Its place among the usual styles, if it is one of them.
    usual: int | None


def large_cases(screen: Screen, rng: Random, earlier: list[WrittenCase]) -> list[WrittenCase]:
    """They also reach the bounds that the `earlier` cases do not."""
    inputs = InputGenerator(screen.signature)
    trials = run_trials(screen, inputs, rng)
    candidates = [each.candidate for each in trials if each.candidate.ending != "cut"]
    count = MEDIUM_CASES if inputs.has_lengths else MEDIUM_CASES_OF_NUMBERS
    ranked = in_turn(with_new_branches(candidates), lambda each: each.answer_class)
    medium = {id(each): each.args for each in ranked[: count // 2] + rarest_first(candidates)}
    cases = [WrittenCase(args) for args in medium.values()][:count]
    chosen = [each.styles for each in _in_order_of_worth(trials)]
    for size in (LARGEST, *SMALLER_SIZES):
        if large := list(_at_size(screen, inputs, rng, chosen, size)):
            cases += [*large, *_at_extremes(screen, inputs, rng, size)]
            break
    return cases + list(_at_bounds(screen, inputs, rng, chosen, earlier + cases))


def run_trials(screen: Screen, inputs: InputGenerator, rng: Random) -> list[Trial]:
    signature = screen.signature
    usual = list(enumerate(usual_styles(signature)))
    trials: list[Trial] = []
    for attempt in range(MAX_TRIAL_ROUNDS):
        wanted: list[tuple[int | None, dict[str, Any]]] = [*usual * TRIALS_PER_USUAL_STYLE]
        wanted += [(None, {"length": "most"})] * TRIALS
        # Rules that chance seldom meets are met more often by shorter inputs.
        size = TRIAL_SIZE >> max(0, attempt - 1)
        styles = [random_styles(rng, signature, size, **fixed) for _, fixed in wanted]
        places = [place for place, _ in wanted]
        origins = list(zip(styles, places, strict=True))
        tried = screen.tried_in(origins, [inputs.draw(rng, each) for each in styles])
        trials += (Trial(each, candidate, place) for (each, place), candidate in tried)
        if len(trials) >= MOST_CASES:
            break
    return trials


def _in_order_of_worth(trials: list[Trial]) -> list[Trial]:
    """By turns: a usual style, and the style that gave the model most work for some answer."""
    hardest = sorted(trials, key=lambda each: -each.candidate.steps)
    usual = {each.usual: each for each in reversed(hardest) if each.usual is not None}
    by_answer = in_turn(hardest, lambda each: each.candidate.answer_class)
    turns = [(2 * at, usual[place]) for at, place in enumerate(sorted(usual))]
    turns += [(1 + 2 * at if at < 3 else 4 * at, each) for at, each in enumerate(by_answer)]
    return list({id(each): each for _, each in sorted(turns, key=lambda each: each[0])}.values())


def _at_size(
    screen: Screen, inputs: InputGenerator, rng: Random, chosen: list[Styles], size: int
) -> Iterator[WrittenCase]:
    budget = Budget(screen, size)
    names: set[str] = set()
    for styles in chosen:
        drawn = inputs.draw(rng, restyled(styles, size=budget.size))
        if valid := screen.valid([drawn]):
            name = "" if screen.spec.prepare else name_of(screen.signature, styles)
            yield WrittenCase(valid[0], "" if name in names else name)
            names.add(name)
            budget.spend_on(valid[0])
        elif drawn:
            budget.waste_on(drawn)
        if budget.is_used_up:
            return


def _at_extremes(
    screen: Screen, inputs: InputGenerator, rng: Random, size: int
) -> Iterator[WrittenCase]:
    """Every bound at once, which is what a sentinel or a fixed capacity needs in order to fail."""
    signature = screen.signature
    has_edges = any(each.constraints.edges for each in signature.arguments)
    numbers = [
        name
        for name, declared, _ in signature.arguments
        if declared == INT and name not in inputs.sizes
    ]
    # Alone, a list at one end of its range is among the usual styles.
    if not (inputs.has_lengths and (numbers or has_edges)):
        return
    for span in "high", "low":
        fixed = PLAIN | EXTREME | {"span": span, "order": "sorted" if has_edges else "random"}
        # With such a seed, edges lead up from the first node, and a class is filled first.
        styles = random_styles(rng, signature, size, **fixed, seed=4 * rng.getrandbits(28) + 2)
        if numbers[1:]:
            styles[numbers[0]] = styles[numbers[0]]._replace(point="min")
        yield from map(WrittenCase, screen.valid([inputs.draw(rng, styles)]))


def _at_bounds(
    screen: Screen,
    inputs: InputGenerator,
    rng: Random,
    chosen: list[Styles],
    cases: list[WrittenCase],
) -> Iterator[WrittenCase]:
    signature = screen.signature
    missing = bounds_of(signature)
    for case in cases:
        found = reached(signature, case.args, missing)
        missing = [each for each in missing if each not in found]
    for attempt, styles in enumerate(chosen[:TRIES_FOR_BOUNDS]):
        if not missing:
            return
        styles = restyled(styles, size=LARGEST, length="most", dense=True, relation="", flaw="")
        styles = restyled(styles, inner_length=("longest", "most")[attempt % 2], acyclic=False)
        for name, path, _ in missing:
            point = "min" if path == ("min",) else "max"
            styles[name] = styles[name]._replace(span="ends", point=point, order="random")
        drawn = inputs.draw(rng, styles)
        if not (drawn and (screen.spec.prepare or reached(signature, drawn, missing))):
            continue
        for args in screen.valid([drawn]):
            if found := reached(signature, args, missing):
                missing = [each for each in missing if each not in found]
                yield WrittenCase(args)
