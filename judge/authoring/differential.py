"""Inputs for differential testing: a mutant that survives is compared with the model on them."""

from collections.abc import Callable, Iterator
from itertools import islice
from random import Random

from judge.authoring.audit import Audit
from judge.generation.arguments import ArgumentGenerator
from judge.generation.candidates import Screen
from judge.generation.first_release import FirstReleaseGenerator
from judge.grading.cases import Case, encode_args, make_cases
from judge.problem.model import Args
from judge.problem.signature import Signature
from judge.problem.spec import WrittenCase

MAX_DRAWS, DRAWS_PER_ROUND, DRAWS_PER_SCREENING = 1800, 10, 100
OTHER_SEEDS = 2
# Each survivor must run them all, so their cost to the model is bounded. Each source has its own
# share, since one large draw can cost as much as hundreds of tiny cases.
SECONDS_PER_SOURCE = 0.35
MAX_PARENT_BYTES = 1000


def differential_cases(audit: Audit) -> list[Case]:
    """Valid inputs that the problem's groups do not hold."""
    own = [case for _, cases in audit.all_cases() for case in cases]
    seen = {case.encoded_args for case in own}
    rng, signature = Random(audit.seed), audit.spec.signature
    sources = [_swept(audit)]
    if audit.spec.is_of_first_release:
        sources += _from_constraints(own, signature, rng, lambda: FirstReleaseGenerator(rng))
    # Nothing says which other raw texts are valid.
    elif not signature.takes_raw_text:
        generator = ArgumentGenerator(rng)
        drawn = _from_constraints(own, signature, rng, lambda: generator)
        sources += (_prepared(audit, each) for each in drawn)
    return [case for source in sources for case in _affordable(audit, source, seen)]


def _prepared(audit: Audit, source: Iterator[Args]) -> Iterator[Args]:
    screen = Screen(audit.process, f"{audit.seed} differential")
    while inputs := list(islice(source, DRAWS_PER_SCREENING)):
        yield from screen.valid(inputs)


def _affordable(audit: Audit, source: Iterator[Args], seen: set[bytes]) -> Iterator[Case]:
    spent = 0.0
    while spent < SECONDS_PER_SOURCE and (inputs := list(islice(source, DRAWS_PER_ROUND))):
        fresh = {encode_args(args, audit.spec.signature): args for args in inputs}
        new = [args for encoded, args in fresh.items() if encoded not in seen]
        seen.update(fresh)
        errors = audit.process.validation_errors(new)
        valid = [WrittenCase(args) for args, error in zip(new, errors, strict=True) if not error]
        started = audit.process.thread_seconds()
        with audit.naming_the_input(case.args for case in valid):
            cases = make_cases(audit.process, "differential", valid)
        spent += audit.process.thread_seconds() - started
        yield from cases


def _swept(audit: Audit) -> Iterator[Args]:
    for offset in range(1, OTHER_SEEDS + 1):
        for group in audit.spec.all_groups:
            if group.sweep:
                for portion in audit.context.suite.generate(group, audit.seed + offset):
                    yield from (case.args for case in portion)


def _from_constraints(
    own: list[Case],
    signature: Signature,
    rng: Random,
    generator: Callable[[], ArgumentGenerator | FirstReleaseGenerator],
) -> list[Iterator[Args]]:
    """Small changes to the cases, and inputs that owe nothing to them."""
    parents = [case for case in own if len(case.encoded_args) <= MAX_PARENT_BYTES] or own

    def varied() -> Args:
        args = rng.choice(parents).args(signature)
        for _ in range(rng.randint(1, 3)):
            args = generator().near(args, signature)
        return args

    draws = range(MAX_DRAWS)
    return [(varied() for _ in draws), (generator().args(signature) for _ in draws)]
