"""The derived group `edges`: small inputs with the least lengths and the extreme values."""

from random import Random

from judge.generation.bounds import bounds_of, reached
from judge.generation.candidates import Screen, size_of
from judge.generation.inputs import InputGenerator
from judge.generation.selection import first_to_show, rarest_first
from judge.generation.style import Style, Styles, random_styles, restyled
from judge.problem.model import Args
from judge.problem.spec import WrittenCase

DRAWS, MAX_ROUNDS = 80, 5
VARIED_CASES = 10
SIZES = (1, 2, 2, 3, 3, 4, 6)
PLAIN = {
    "the smallest input": Style(1, "least", "least", "narrow", 1, point="span"),
    "the least values": Style(3, span="low", width=1, point="min"),
    "the greatest values": Style(3, span="high", width=1, point="max"),
    "one item": Style(1),
    "two items": Style(2),
    "both ends of the range": Style(4, span="ends", unique=True),
}


def edge_cases(screen: Screen, rng: Random) -> list[WrittenCase]:
    signature, inputs = screen.signature, InputGenerator(screen.signature)
    plain = [inputs.draw(rng, dict.fromkeys(signature.names, each)) for each in PLAIN.values()]
    named = zip(PLAIN, screen.each_if_valid(plain), strict=True)
    cases = [WrittenCase(args, name) for name, args in named if args]
    pool: list[Args] = []
    for _ in range(MAX_ROUNDS):
        pool += screen.valid(inputs.draw(rng, _extreme(inputs, rng)) for _ in range(DRAWS))
        if len(pool) >= DRAWS // 2:
            break
    given, bounds = [case.args for case in cases], bounds_of(signature)
    at_bounds = first_to_show(
        given + sorted(pool, key=size_of), lambda args: reached(signature, args, bounds)
    )
    cheap = [each for each in screen.tried(pool) if each.ending != "cut"]
    varied = [each.args for each in rarest_first(cheap)[:VARIED_CASES]]
    others = {id(args): args for args in at_bounds + varied if args not in given}
    return cases + [WrittenCase(args) for args in sorted(others.values(), key=size_of)]


def _extreme(inputs: InputGenerator, rng: Random) -> Styles:
    span = rng.choice(("ends", "ends", "ends", "low", "high", "narrow"))
    styles = random_styles(rng, inputs.signature, rng.choice(SIZES), span=span)
    styles = restyled(styles, inner_length=rng.choice(("least", "any", "most")))
    return {
        name: style._replace(
            point=rng.choice(("min", "max", "span")),
            length=rng.choice(("least", "most", "most", "most")),
        )
        for name, style in styles.items()
    }
