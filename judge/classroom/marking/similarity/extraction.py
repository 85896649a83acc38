"""Has the sandbox take the features of sources that are not being graded."""

import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import msgspec

from judge.engine import Engine
from judge.grading.problem_context import ProblemContext
from judge.problem.problem_set import Problem
from judge.sandbox.program import Program
from judge.sandbox.slots import Slots
from judge.storage.cache import digest
from judge.submission.reading import Submission


class Extracted(NamedTuple):
    outline: str | None = None
    features: bytes = b""


def extract(engine: Engine, problem: Problem, sources: Sequence[Submission]) -> list[Extracted]:
    """They are compiled, and never run."""
    pool = ThreadPoolExecutor(engine.sandbox.cores)
    try:
        with engine.context(problem) as context:
            return list(pool.map(lambda each: _extracted(context, each), sources))
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def _extracted(context: ProblemContext, source: Submission) -> Extracted:
    sandbox = context.sandbox
    key = digest("features", sys.version, sandbox.backend.name, repr(context.entry), *source.code)
    if kept := sandbox.cache.load(key, msgspec.msgpack.Decoder(Extracted).decode):
        return kept
    with Slots(sandbox) as slots, slots.borrow() as slot:
        program = context.program(slot, source, policy=False, fingerprint=True)
    if not isinstance(program, Program):
        return Extracted()
    found = Extracted(program.fingerprint, program.compiled.features)
    sandbox.cache.put(key, msgspec.msgpack.encode(found))
    return found
