"""Further cases for mutants that survive a problem's own."""

from collections.abc import Iterator
from random import Random

from judge.authoring.arbitrary import Drawing
from judge.authoring.audit import Audit
from judge.grading.cases import Case, encode_args, make_cases
from judge.problem.spec import Args, WrittenCase

ROUNDS, DRAWS_PER_ROUND = 60, 30
OTHER_SEEDS = 2
# Each survivor must run them all, so their cost to the model is bounded.
MODEL_SECONDS = 1.5
MAX_PARENT_BYTES = 1000


def hunting_cases(audit: Audit) -> list[Case]:
    """Valid inputs that the problem's groups do not hold, from three sources in turn."""
    own = [case for _, cases in audit.all_cases() for case in cases]
    seen = {case.encoded_args for case in own}
    found: list[Case] = []
    spent = 0.0
    for inputs in _rounds(audit, own):
        fresh = {encode_args(args, audit.spec.signature): args for args in inputs}
        new = [args for encoded, args in fresh.items() if encoded not in seen]
        seen.update(fresh)
        objections = audit.host.objections(new)
        valid = [WrittenCase(args) for args, no in zip(new, objections, strict=True) if not no]
        started = audit.host.thread_seconds()
        with audit.naming_the_input(case.args for case in valid):
            found += make_cases(audit.host, "hunt", valid)
        spent += audit.host.thread_seconds() - started
        if spent > MODEL_SECONDS:
            break
    return found


def _rounds(audit: Audit, own: list[Case]) -> Iterator[list[Args]]:
    rng, signature = Random(audit.seed), audit.spec.signature
    parents = [case for case in own if len(case.encoded_args) <= MAX_PARENT_BYTES] or own
    swept = [
        case.args
        for group in audit.spec.groups
        if group.sweep
        for offset in range(1, OTHER_SEEDS + 1)
        for portion in audit.examiner.suite.generate(group, audit.seed + offset)
        for case in portion
    ]

    def varied() -> Args:
        args = rng.choice(parents).args(signature)
        for _ in range(rng.randint(1, 3)):
            args = Drawing(rng).near(args, signature)
        return args

    for number in range(ROUNDS):
        drawn = [Drawing(rng).args(signature) for _ in range(DRAWS_PER_ROUND)]
        yield [*drawn, *(varied() for _ in range(DRAWS_PER_ROUND)), *swept[number::ROUNDS]]
