"""Compiling a source in the sandbox, and calling the result."""

import os
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from judge.calling.convention import Convention
from judge.sandbox import round_trip
from judge.sandbox.backend import Slot
from judge.sandbox.inside.late_imports import is_loadable
from judge.sandbox.inside.protocol import (
    MAX_REPLY_BYTES,
    AnalysisJob,
    CallJob,
    CompileJob,
    Job,
    LoadJob,
    Rules,
)
from judge.sandbox.outcome import Ending, Outcome, read_outcome
from judge.sandbox.replies import Compiled, Finding, NeedsModule, read_line_samples
from judge.storage.cache import digest

COMPILE_SECONDS, COMPILE_MIB = 10.0, 1024
MAX_LATE_IMPORTS = 30
Form = TypeVar("Form")


class Entry(msgspec.Struct, frozen=True):
    """The names that the function may have, how it is called, and an assignment's rules."""

    names: tuple[str, ...]
    convention: Convention = Convention()
    rules: Rules = Rules()


class Limits(msgspec.Struct, frozen=True):
    kill_seconds: float
    memory_mib: int
    # A batch starts no new case after this much CPU time.
    batch_seconds: float = 0.0
    load_once: bool = False
    kept_reply_bytes: int = MAX_REPLY_BYTES


class Program:
    """It learns from its runs which modules it needs, so it may hold traces of their inputs."""

    def __init__(
        self, compiled: Compiled, entry: Entry, policy: bool, left_out: tuple[int, ...] = ()
    ) -> None:
        self.compiled, self._entry, self.policy, self.left_out = compiled, entry, policy, left_out
        self._modules = compiled.modules
        self.fingerprint = digest(compiled.fingerprint) if compiled.fingerprint else None

    def without(self, statements: Iterable[int]) -> "Program":
        """One that has learnt nothing yet, and does not run these top-level statements either."""
        return Program(self.compiled, self._entry, self.policy, (*self.left_out, *statements))

    def load(self, slot: Slot, limits: Limits) -> Outcome:
        """Run only the top level, in one fresh child."""
        names, convention = self._entry.names, tuple(self._entry.convention)
        work = LoadJob(self.compiled.code, self.policy, names, self.left_out, convention)
        outcome, self._modules = _run(slot, self._job_for(work, limits))
        return outcome

    def call(self, slot: Slot, cases: Sequence[bytes], limits: Limits) -> Outcome:
        """Run these cases, each a JSON list of arguments, in one fresh child."""
        convention = self._entry.convention
        if convention.kind != "round trip":
            return self._call(slot, convention, cases, limits)
        # The way back has a child of its own, where nothing but the text can have reached it.
        there, back = convention.halves()
        first = self._call(slot, there, cases, replace(limits, kept_reply_bytes=MAX_REPLY_BYTES))
        texts = round_trip.texts_in(first)
        return round_trip.joined(first, self._call(slot, back, texts, limits) if texts else None)

    def _call(
        self, slot: Slot, convention: Convention, cases: Sequence[bytes], limits: Limits
    ) -> Outcome:
        outcome, self._modules = _run(slot, self._job(convention, cases, limits))
        return outcome

    def profile(self, slot: Slot, cases: Sequence[bytes], limits: Limits) -> Counter[int]:
        """Samples of the line that is running, by CPU time."""
        job = self._job(self._entry.convention, cases, limits, sample_lines=True)
        return read_line_samples(slot.exchange(job).replies)

    def analyse(
        self, slot: Slot, module: str, arguments: tuple[Any, ...], limits: Limits
    ) -> Outcome:
        """Run one of `inside/analysis` in a fresh child. `findings` reads what it told."""
        job = self._job_for(AnalysisJob(module, arguments), limits)
        outcome, self._modules = _run(slot, job)
        return outcome

    def call_job(self, cases: Sequence[bytes]) -> tuple[Any, ...]:
        """The fields of a `CallJob`, for an analysis that runs these cases."""
        return tuple(self._job(self._entry.convention, cases, Limits(0, 0)).work)

    def _job(
        self,
        convention: Convention,
        cases: Sequence[bytes],
        limits: Limits,
        sample_lines: bool = False,
    ) -> Job:
        work = CallJob(
            self.compiled.code,
            self.policy,
            self._entry.names,
            self.left_out,
            tuple(convention),
            tuple(cases),
            limits.load_once,
            limits.batch_seconds,
            sample_lines,
        )
        return self._job_for(work, limits)

    def _job_for(self, work: LoadJob | CallJob | AnalysisJob, limits: Limits) -> Job:
        seconds, mib, rules = limits.kill_seconds, limits.memory_mib, _fields(self._entry.rules)
        kept = limits.kept_reply_bytes
        return Job(
            work, _new_token(), seconds, mib, self._modules, rules=rules, kept_reply_bytes=kept
        )


def compile_source(
    slot: Slot,
    source: str,
    entry: Entry,
    policy: bool,
    count_steps: bool = False,
    fingerprint: bool = False,
    own_modules: tuple[tuple[str, str, int, str], ...] = (),
) -> Program | Outcome:
    """A program, or the outcome that says why there is none."""
    is_program = entry.convention.kind == "program"
    work = CompileJob(
        source, own_modules, entry.names, policy, count_steps, fingerprint, is_program
    )
    job = Job(work, _new_token(), COMPILE_SECONDS, COMPILE_MIB, rules=_fields(entry.rules))
    outcome, _ = _run(slot, job)
    if outcome.ending is Ending.FINISHED and isinstance(outcome.replies[0], Compiled):
        return Program(outcome.replies[0], entry, policy)
    return outcome


def findings(outcome: Outcome, form: type[Form]) -> list[Form]:
    """Up to the first that is not of this form."""
    found = []
    for reply in outcome.replies:
        if not isinstance(reply, Finding):
            break
        try:
            found.append(msgspec.json.decode(reply.value, type=form))
        except (msgspec.DecodeError, ValueError, RecursionError):
            break
    return found


def _run(slot: Slot, job: Job) -> tuple[Outcome, tuple[str, ...]]:
    """Start the job again for each standard module that turns out to be needed."""
    while True:
        outcome = read_outcome(slot.exchange(job), job)
        last = outcome.replies[-1] if outcome.replies else None
        if not isinstance(last, NeedsModule):
            return outcome, job.modules
        is_new = last.name not in job.modules and is_loadable(last.name, Rules(*job.rules))
        if not is_new or len(job.modules) >= MAX_LATE_IMPORTS:
            return replace(outcome, ending=Ending.GARBLED, replies=[]), job.modules
        job = job._replace(modules=(*job.modules, last.name))


def _fields(rules: Rules) -> tuple[Any, ...]:
    return () if rules == Rules() else tuple(rules)


def _new_token() -> bytes:
    # It starts each reply, so that stray writes are never mistaken for one.
    return os.urandom(8).hex().encode()
