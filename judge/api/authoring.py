"""Writing and checking problems."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import msgspec

from judge.api.judging import Seed, StrPath, chosen_seed, start_engine
from judge.authoring.findings import Check, Verification
from judge.authoring.scaffold import write_problem
from judge.authoring.verification import CHECKS, verify_problem, verify_set
from judge.grading.events import ignore
from judge.problem.problem_set import ProblemSet
from judge.problem.spec import Spec


def verify(
    problem_set: StrPath = ".",
    problem: str | None = None,
    *,
    strict: bool = False,
    pedantic: bool = False,
    seed: Seed = 0,
    progress: Callable[[str], None] | None = None,
) -> Verification:
    """Check a set, or one of its problems. Warnings fail if `strict`; advice too if `pedantic`."""
    seed_used, strict = chosen_seed(seed), strict or pedantic
    with start_engine() as engine:
        problems = ProblemSet(Path(problem_set), engine.sandbox.cache)
        checks: list[Check] = [] if problem else [verify_set(problems)]
        for path in [problems.path_of(problem)] if problem else problems.spec_paths:
            checks += verify_problem(engine, problems, path, CHECKS, seed_used, progress or ignore)
    # A check that could not run has proved nothing.
    ok = not any(check.failures(strict, pedantic) or check.skipped for check in checks)
    return Verification(
        ok=ok, strict=strict, pedantic=pedantic, seed=seed_used, checks=tuple(checks)
    )


def new(problem: str, problem_set: StrPath = ".") -> list[Path]:
    """Write a small working problem with this id, and return its files, the spec first."""
    return write_problem(problem, Path(problem_set))


def schema() -> dict[str, Any]:
    """The JSON Schema of a spec."""
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **msgspec.json.schema(Spec)}
