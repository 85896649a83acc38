"""Advice on generated cases: the hardest change with the seed, and none comes again and again."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain
from random import Random

from judge.authoring.audit import Audit
from judge.authoring.findings import Finding
from judge.authoring.sizes import Measure, sizes_of
from judge.generation.arguments import ArgumentGenerator
from judge.generation.candidates import Screen
from judge.grading.cases import DEFAULT_SEED, Case, encode_args
from judge.problem.process import ProblemCodeError
from judge.problem.spec import Group

# Often only one input is the very hardest, so it is enough that a hidden case comes close.
NEARLY_PERCENT = 90
# Two draws of a tiny case often agree by chance, and cost little.
COPIES_IN_A_SWEEP, COPIES_ELSEWHERE = 3, 2
# The cases are taken to hold every input if they hold each valid one among those drawn at random.
ENOUGH_DRAWS, MAX_DRAWS, DRAWS_PER_ROUND = 10, 5000, 100


def check_seeds(audit: Audit) -> Iterator[Finding]:
    weighted = [(group, cases) for group, cases in audit.all_cases() if group.weight]
    other_seed = DEFAULT_SEED + (audit.seed == DEFAULT_SEED)
    try:
        elsewhere = set(_inputs(audit, other_seed))
    except ProblemCodeError as error:
        yield audit.as_advice(error.adding(f"The seed was {other_seed}."))
        return
    placed = [(group, case) for group, cases in weighted for case in cases]
    fixed = [(group, case) for group, case in placed if case.encoded_args in elsewhere]
    hidden = [(group, case) for group, case in placed if case.encoded_args not in elsewhere]
    if hidden:
        yield from _beyond_hidden_cases(audit, fixed, hidden)
    elif not _hold_every_input(audit, [case for _, case in fixed]):
        cause = (
            "No case that earns marks changes with the seed, so in `grade` a table of the public "
            "answers earns them all. Add a generator that draws from its `rng`."
        )
        yield audit.in_spec(("groups",), cause, "advice")


def _inputs(audit: Audit, seed: int) -> Iterator[bytes]:
    """Without their answers, which cost more."""
    suite = audit.context.suite
    for group in audit.spec.all_groups:
        for case in chain(suite.written(group), *suite.generate(group, seed)):
            if case.args.keys() == set(audit.spec.signature.names):
                yield encode_args(case.args, audit.spec.signature)


def _beyond_hidden_cases(
    audit: Audit, fixed: list[tuple[Group, Case]], hidden: list[tuple[Group, Case]]
) -> Iterator[Finding]:
    largest = _largest(audit, fixed)
    reached = _largest(audit, hidden, {measure: each[0] for measure, each in largest.items()})
    for measure, (size, group, case) in largest.items():
        most = reached[measure][0] if measure in reached else 0
        if 100 * most < NEARLY_PERCENT * size:
            cause = (
                f'The {measure} reaches {size:,} in "{case.name}", which is the same for other '
                f"seeds, but only {most:,} in cases that change. So in `grade`, a solution that "
                "fails beyond that can look up the public answers. Draw a case that reaches "
                f"{NEARLY_PERCENT}% of it from `rng`."
            )
            yield audit.in_spec(audit.path_of(group), cause, "advice")


def _largest(
    audit: Audit, placed: Iterable[tuple[Group, Case]], enough: dict[Measure, float] | None = None
) -> dict[Measure, tuple[float, Group, Case]]:
    """Large cases are slow to measure, so it stops once it has come close to all of `enough`."""
    largest: dict[Measure, tuple[float, Group, Case]] = {}
    signature = audit.spec.signature
    written = {
        encode_args(case.args, signature) for group in audit.spec.groups for case in group.cases
    }
    for group, case in placed:
        # Only a case at every bound may come near the greatest answer, and no author wrote that.
        is_excused = enough is None and group.is_derived and case.encoded_args not in written
        answer = () if is_excused else (case.expected,)
        for measure, size in sizes_of(signature, case.args(signature), *answer):
            if measure not in largest or size > largest[measure][0]:
                largest[measure] = size, group, case
        if enough is not None and all(
            measure in largest and 100 * largest[measure][0] >= NEARLY_PERCENT * size
            for measure, size in enough.items()
        ):
            break
    return largest


def _hold_every_input(audit: Audit, cases: list[Case]) -> bool:
    """If so, a table of the public answers is a right solution, and nothing is left to hide."""
    rng, signature = Random(audit.seed), audit.spec.signature
    if signature.takes_raw_text:
        return False
    inputs = {case.encoded_args for case in cases}
    generator, screen = ArgumentGenerator(rng), Screen(audit.process, str(audit.seed))
    held: set[bytes] = set()
    for _ in range(MAX_DRAWS // DRAWS_PER_ROUND):
        drawn = [generator.args(signature) for _ in range(DRAWS_PER_ROUND // 2)]
        # Few draws may meet the rules, but many small changes to a case do.
        for case in rng.choices(cases, k=DRAWS_PER_ROUND // 2):
            drawn.append(generator.near(case.args(signature), signature))
        try:
            valid = screen.valid(drawn)
        except ProblemCodeError:
            return False
        held.update(encode_args(args, signature) for args in valid)
        if not held <= inputs:
            return False
    return len(held) >= min(ENOUGH_DRAWS, len(inputs))


def check_duplicates(audit: Audit) -> Iterator[Finding]:
    for group, cases in audit.all_cases():
        generated = audit.of_generator(group, cases)
        copies = Counter(case.encoded_args for case in generated)
        too_many = COPIES_IN_A_SWEEP if group.sweep else COPIES_ELSEWHERE
        if generated and (most := max(copies.values())) >= too_many:
            case = next(case for case in generated if copies[case.encoded_args] == most)
            cause = (
                f"`{group.generator}` yields {audit.call(case.args(audit.spec.signature))} "
                f"{most:,} times. Of its {len(generated):,} cases, the number that differ is "
                f"{len(copies):,}. A repeat costs time and tests nothing, so skip or redraw it."
            )
            yield audit.in_code(audit.folder / "cases.py", group.generator, cause, "advice")
