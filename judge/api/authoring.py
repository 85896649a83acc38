"""Writing and checking problems."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import msgspec

from judge.api.judging import Seed, StrPath, chosen_seed, start_engine
from judge.authoring.findings import Check, Verification
from judge.authoring.fixing import fix_problem
from judge.authoring.passes import Settings
from judge.authoring.scaffold import write_problem
from judge.authoring.verification import verify_set
from judge.authoring.workers import verify_each
from judge.errors import InputError
from judge.grading.events import ignore
from judge.problem.kit import refuse_kit
from judge.problem.problem_set import ProblemSet
from judge.problem.spec import Spec


def verify(
    problem_set: StrPath = ".",
    problem: str | None = None,
    *,
    strict: bool = False,
    pedantic: bool = False,
    seed: Seed = 0,
    fix: bool = False,
    fresh: bool = False,
    shard: str | None = None,
    progress: Callable[[str], None] | None = None,
) -> Verification:
    """Check a set, or one of its problems. Warnings fail if `strict`; advice too if `pedantic`.

    `fix` first writes gap cases and a time limit into each spec. Unless `fresh`, a problem that
    passed and has not changed is not checked again. `shard`, such as "2/4", takes part of the set.
    """
    seed_used, strict, part = chosen_seed(seed), strict or pedantic, _shard(shard)
    progress, root = progress or ignore, Path(problem_set)
    refuse_kit(root, "Verify the set that the kit was made from.")
    settings = Settings(seed_used, strict, pedantic, fresh)
    with start_engine() as engine:
        cache = engine.sandbox.cache
        problems = ProblemSet(root, cache)
        paths = ([problems.path_of(problem)] if problem else problems.spec_paths)[part]
        fixes = [
            each
            for path in paths
            if fix
            for each in fix_problem(engine, root, path, seed_used, progress)
        ]
        problems = ProblemSet(root, cache)
        checks: list[Check] = [] if problem or part.start else [verify_set(problems)]
        checks += verify_each(engine, problems, paths, settings, progress)
    return Verification(
        ok=all(map(settings.passes, checks)),
        strict=strict,
        pedantic=pedantic,
        seed=seed_used,
        checks=tuple(checks),
        fixes=tuple(fixes),
    )


def new(problem: str, problem_set: StrPath = ".", *, kind: str = "function") -> list[Path]:
    """Write a small working problem of this kind, and return its files, the spec first."""
    refuse_kit(Path(problem_set), "Add the problem to the set that the kit was made from.")
    return write_problem(problem, Path(problem_set), kind)


def schema() -> dict[str, Any]:
    """The JSON Schema of a spec."""
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **msgspec.json.schema(Spec)}


def _shard(shard: str | None) -> slice:
    """From "K/N": every Nth problem, from the Kth."""
    number, _, count = (shard or "1/1").partition("/")
    if not (number.isdecimal() and count.isdecimal() and 1 <= int(number[:9]) <= int(count[:9])):
        raise InputError(f"`{shard}` is no shard. Write K/N, such as 2/4, with K from 1 to N.")
    return slice(int(number) - 1, None, int(count))
