"""What a child does once it is confined: one job, a line of reply for each case, then exit."""

import contextlib
import faulthandler
import itertools
import json
import os
import random
import signal
import sys
import time
import warnings
from collections.abc import Callable
from typing import Any, NoReturn

from judge.calling.convention import Convention
from judge.calling.flattening import Malformed
from judge.calling.invocation import Invocation, invocation_of
from judge.calling.standard_io import input_text
from judge.sandbox.inside import describe, memo, meters, protocol
from judge.sandbox.inside.compiler import compile_to_reply
from judge.sandbox.inside.entry import EntryFinder, EntryMissing, parameters_of
from judge.sandbox.inside.guards import Guards
from judge.sandbox.inside.loader import Cause, Loader
from judge.sandbox.inside.programs import ProgramRunner
from judge.sandbox.inside.scope import solution_builtins
from judge.sandbox.inside.streams import NoInput, Prints

PUBLIC_RANDOM_SEED = 0
RANDOM_NAMES = tuple(name.encode() for name in random.__all__)
RETURNED = b'{"kind":"returned","nanoseconds":%d,"steps":%d,"ignored_result":%b,"value":%b}'
REACHED = b'{"kind":"reached","statement":%d,"line":%d,"nanoseconds":%d,"optional":%b}'
BOOLEANS = (b"false", b"true")
MAX_LISTED_NAMES = 300
RESERVE_BYTES = 4 << 20
# The policy takes up to four frames for each level of the syntax tree.
COMPILE_RECURSION_LIMIT = 4000


class Child:
    """Built once, before any fork, so that a child has as little as possible left to do."""

    def __init__(self, reply_fd: int) -> None:
        self._reply_fd = reply_fd
        self._token = b""
        self.rules = protocol.Rules()
        # Whether it has loaded a solution without the policy.
        self.ran_unchecked = False
        self._prints = Prints()
        self._prepare_interpreter()
        self._guards = Guards()
        self._builtins = {
            True: solution_builtins(self._guards.module, self._guards.builtins()),
            False: solution_builtins(),
        }
        self._step = itertools.count(1).__next__
        for scope in self._builtins.values():
            scope[meters.STEP] = self._step
        self._parse_arguments = json.JSONDecoder().scan_once  # type: ignore[attr-defined]
        # Given back after a MemoryError, to leave room for describing it.
        self._reserve = [bytes(RESERVE_BYTES)]
        # For an analysis that watches the call itself, and not the loading before it.
        self.wrap_entry: Callable[[Callable[..., Any], Invocation | None], Any] | None = None

    def perform(self, job: protocol.Job) -> NoReturn:
        self.work_on(job)
        os._exit(protocol.FINISHED_STATUS)

    def work_on(self, job: protocol.Job) -> None:
        """Some jobs end the process themselves."""
        self._token = job.token
        if job.rules:
            self.rules = protocol.Rules(*job.rules)
            self._guards.enforce(self.rules)
        if isinstance(job.work, protocol.CallJob):
            self.call_each(job.work, self._send)
        elif isinstance(job.work, protocol.LoadJob):
            self._load_and_tell(job.work)
        elif isinstance(job.work, protocol.AnalysisJob):
            sys.modules[job.work.full_name].perform(self, *job.work.arguments)
        else:
            self._set_recursion_limit(COMPILE_RECURSION_LIMIT)
            self._send(_encode(compile_to_reply(job.work, self.rules)))

    def tell(self, finding: object) -> None:
        """One reply of an analysis, as plain data."""
        self._write(_encode({"kind": "finding", "value": finding}))

    def define(self, name: str, value: object) -> None:
        """A builtin, for code that an analysis has rewritten to use it."""
        for scope in self._builtins.values():
            scope[name] = value

    def ask_for_module(self, name: str) -> NoReturn:
        self._send(_encode({"kind": "needs_module", "name": name}))
        os._exit(protocol.FINISHED_STATUS)

    def reached(self, statement: protocol.Statement) -> None:
        self._write(
            REACHED
            % (statement.number, statement.line, time.monotonic_ns(), BOOLEANS[statement.optional])
        )

    def failed(self, statement: protocol.Statement, cause: Cause, completed: bool) -> None:
        if isinstance(cause, BaseException):
            if isinstance(cause, MemoryError):
                self._reserve.clear()
            cause = describe.describe_error(cause)
        reply = {
            "kind": "passed_over",
            "line": statement.line,
            "cause": cause,
            "binds": [name[: describe.MAX_TEXT] for name in statement.binds[:MAX_LISTED_NAMES]],
            "is_answer": statement.kind == "answer",
            "alters": statement.alters,
            "completed": completed,
        }
        self._write(_encode(reply))

    def _prepare_interpreter(self) -> None:
        os.environ.clear()
        warnings.simplefilter("ignore")
        memo.install()
        set_limit = self._set_recursion_limit = sys.setrecursionlimit
        set_limit(protocol.RECURSION_LIMIT)
        vars(sys).update(
            argv=[protocol.SOLUTION_MODULE],
            stdin=NoInput(),
            stdout=self._prints,
            stderr=self._prints,
            # Solutions call this to raise the limit, mostly to less than it already is.
            setrecursionlimit=lambda limit: set_limit(max(limit, protocol.RECURSION_LIMIT)),
        )
        if sys.platform == "wasi":
            return
        faulthandler.enable(self._reply_fd)
        if sys.platform != "win32":
            faulthandler.register(signal.SIGUSR1, self._reply_fd)

    def call_each(self, job: protocol.CallJob, send: Callable[[bytes], None]) -> None:
        """After the reply to a lone case that raised an error, the child exits."""
        if job.sample_lines:
            meters.start_sampling(self._reply_fd)
        convention = Convention(*job.convention)
        program = self._program_runner(job)
        loader = Loader(job, self._builtins[job.policy], self._guards)
        finder = EntryFinder(job.entry_names, convention, loader.stub_lines)
        is_plain = convention.is_plain
        namespace: dict[str, Any] = {}
        deadline, cpu_before = job.batch_seconds, time.process_time()
        soonest = time.monotonic() + deadline / 2
        # Seeding takes as long as a tiny case, and most solutions never draw a number.
        may_draw = any(name in job.code for name in RANDOM_NAMES)
        for encoded in job.cases:
            entry = invocation = None
            try:
                if may_draw or encoded is job.cases[0]:
                    random.seed(PUBLIC_RANDOM_SEED)
                if not program and not (namespace and job.load_once):
                    namespace = loader.load()
                    if job.load_once:
                        deadline = (time.process_time() - cpu_before + job.batch_seconds) / 2
                arguments = self._parse_arguments(encoded.decode(), 0)[0]
                if program:
                    text = input_text(convention, arguments)
                    reply = self._call(program.output, [loader.load, text])
                elif is_plain:
                    entry = finder.entry(namespace)
                    reply = self._call(entry, arguments)
                else:
                    entry = finder.entry(namespace)
                    invocation = invocation_of(convention, arguments, namespace)
                    reply = self._call(invocation.run, [entry], invocation)
            except BaseException as error:
                self._reserve.clear()
                self._guards.explain(error)
                failure = _describe_failure(error, entry if convention.kind == "function" else None)
                if invocation and invocation.call_number:
                    failure["call_number"] = invocation.call_number
                reply = _encode(failure)
                if len(job.cases) == 1 or isinstance(error, MemoryError):
                    # Leaving this block would free what may be millions of frames.
                    send(reply)
                    os._exit(protocol.FINISHED_STATUS)
            send(reply)
            # The wall clock is far cheaper to read, and never the slower.
            if (
                deadline
                and time.monotonic() > soonest
                and time.process_time() - cpu_before > deadline
            ):
                break

    def loader_for(self, job: protocol.CallJob) -> tuple[Loader, ProgramRunner | None]:
        """For an analysis that makes the calls itself."""
        program = self._program_runner(job)
        return Loader(job, self._builtins[job.policy], self._guards), program

    def _program_runner(self, job: protocol.CallJob | protocol.LoadJob) -> ProgramRunner | None:
        self.ran_unchecked |= not job.policy
        if Convention(*job.convention).kind != "program":
            return None
        return ProgramRunner(self._builtins[job.policy], self._guards, job.policy)

    def _load_and_tell(self, job: protocol.LoadJob) -> None:
        random.seed(PUBLIC_RANDOM_SEED)
        self._program_runner(job)
        loader = Loader(job, self._builtins[job.policy], self._guards, listener=self)
        namespace = loader.load()
        loaded: dict[str, object] = {"kind": "loaded", "nanoseconds": time.monotonic_ns()}
        try:
            finder = EntryFinder(job.entry_names, Convention(*job.convention), loader.stub_lines)
            loaded["rival_lines"] = finder.rival_lines(namespace)
        except EntryMissing as error:
            loaded["missing_entry"] = {"kind": "no_entry", "found": error.found}
        self._write(_encode(loaded))

    def _call(
        self,
        entry: Callable[..., Any],
        arguments: list[object],
        invocation: Invocation | None = None,
    ) -> bytes:
        if self.wrap_entry:
            entry = self.wrap_entry(entry, invocation)
        # Under a CPU limit, Linux moves the process clock only in ticks. The thread's stays exact.
        first_step, started = self._step(), time.thread_time_ns()
        value = entry(*arguments)
        spent, steps = time.thread_time_ns() - started, self._step() - first_step - 1
        if invocation:
            value = invocation.answer(value)
        try:
            encoded = describe.encode_value(value)
        except describe.NotPlainData as error:
            return _encode(describe.describe_value(value, error))
        is_ignored = bool(invocation and invocation.ignored_result)
        return RETURNED % (spent, steps, BOOLEANS[is_ignored], encoded)

    def _send(self, reply: bytes) -> None:
        if self._guards.refusals:
            reply = _encode(self._guards.refusals[0])
            self._guards.refusals.clear()
        self._write(reply)

    def _write(self, reply: bytes) -> None:
        if self._prints.writes:
            with contextlib.suppress(OSError, ValueError):
                self._prints.flush()
        data = self._token + reply + b"\n"
        while data:
            data = data[os.write(self._reply_fd, data) :]


def _describe_failure(error: BaseException, entry: object) -> dict[str, object]:
    if isinstance(error, EntryMissing):
        return {"kind": "no_entry", "found": error.found}
    if isinstance(error, Malformed):
        return describe.describe_malformed(error)
    described = describe.describe_error(error)
    if (
        entry
        and isinstance(error, TypeError)
        and not described["frames"]
        and "argument" in str(described["message"])
    ):
        return {"kind": "wrong_parameters", "found": parameters_of(entry)}
    return described


def _encode(reply: dict[str, object]) -> bytes:
    return json.dumps(reply, ensure_ascii=False).encode(errors="replace")
