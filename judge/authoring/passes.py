"""Remembers a problem's passed checks, so that it is verified again only when it has changed."""

import sys
from collections.abc import Callable, Iterator
from pathlib import Path

import msgspec
from msgspec.structs import replace

from judge.authoring.findings import Check
from judge.errors import InputError
from judge.problem.problem_set import Problem, ProblemSet
from judge.storage.cache import Cache, digest


class Passes:
    def __init__(self, cache: Cache, seed: int, passes: Callable[[Check], bool]) -> None:
        """A failure is never kept, since it may be the machine's."""
        self._cache, self._seed, self._passes = cache, seed, passes

    def recalled_or_run(
        self, problems: ProblemSet, spec_path: Path, run: Iterator[Check], fresh: bool
    ) -> list[Check]:
        try:
            problem = problems.load(spec_path)
        except InputError:
            return list(run)
        key, decode = self._key(problem), msgspec.json.Decoder(list[Check]).decode
        kept = None if fresh else self._cache.load(key, decode)
        if kept and all(map(self._passes, kept)):
            return [replace(each, seconds=0.0, unchanged=True) for each in kept]
        checks = list(run)
        passed = all(map(self._passes, checks)) and problem.is_unchanged()
        self._cache.put(key, msgspec.json.encode(checks if passed else []))
        return checks

    def _key(self, problem: Problem) -> str:
        # Findings hold the set's path as it was given.
        return digest("verified", problem.revision, str(problem.root), str(self._seed), sys.version)
