"""Remembers a problem's passed checks, so that it is verified again only when it has changed."""

import sys
from pathlib import Path

import msgspec
from msgspec.structs import replace

from judge.authoring.findings import Check
from judge.authoring.verification import CHECKS, verify_problem
from judge.engine import Engine
from judge.errors import InputError
from judge.grading.events import Progress
from judge.problem.problem_set import ProblemSet
from judge.storage.cache import digest


class Settings(msgspec.Struct, frozen=True):
    seed: int
    strict: bool
    pedantic: bool
    fresh: bool

    def passes(self, check: Check) -> bool:
        """A check that could not run has proved nothing."""
        return not (check.failures(self.strict, self.pedantic) or check.skipped)


def recalled_or_verified(
    engine: Engine, problems: ProblemSet, spec_path: Path, settings: Settings, progress: Progress
) -> list[Check]:
    """A failure is never kept, since it may be the machine's."""
    run = verify_problem(engine, problems, spec_path, CHECKS, settings.seed, progress)
    try:
        problem = problems.load(spec_path)
    except InputError:
        return list(run)
    # Findings hold the set's path as it was given.
    python = f"{sys.version} {engine.sandbox.is_wasm}"
    key = digest("verified", problem.revision, str(problem.root), str(settings.seed), python)
    cache, decode = engine.sandbox.cache, msgspec.json.Decoder(list[Check]).decode
    kept = None if settings.fresh else cache.load(key, decode)
    if kept and all(map(settings.passes, kept)):
        return [replace(each, seconds=0.0, unchanged=True) for each in kept]
    checks = list(run)
    passed = all(map(settings.passes, checks)) and problem.is_unchanged()
    cache.put(key, msgspec.json.encode(checks if passed else []))
    return checks
