"""The debugged process: a child that loads and calls as any other does, but unconfined."""

import contextlib
import inspect
import marshal
import os
import re
import sys
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from types import CodeType, FrameType
from typing import Any

from judge.calling.convention import Convention
from judge.calling.invocation import Invocation
from judge.practice.debugging.debugger import Debugger
from judge.practice.debugging.job import JOB_FILE, QUIT_STATUS, REPLY_FILE, DebugJob
from judge.sandbox.inside import protocol
from judge.sandbox.inside.child import Child
from judge.sandbox.inside.late_imports import LateImports
from judge.sandbox.inside.stack import raise_stack_limit

# A program's top-level lines that only lead up to its work.
PREAMBLE = re.compile(r"\s*(?:(?:import|from|def|class)\b|@|if\W+__name__|\w+\(\)\s*(?:#|$))")
# For Python itself, and the frames that tracing keeps.
SPARE_MIB = 256
ORPHAN_CHECK_SECONDS, SMALL_STACK_BYTES = 0.5, 1 << 20


def main() -> None:
    raise_stack_limit()
    folder, judge_pid = Path(sys.argv[1]), int(sys.argv[2])
    # By default a thread would reserve as much as the main one may use.
    threading.stack_size(SMALL_STACK_BYTES)
    threading.Thread(target=_end_with, args=(judge_pid,), daemon=True).start()
    encoded, fields = marshal.loads((folder / JOB_FILE).read_bytes())
    job, debug_job = protocol.decode_job(encoded), DebugJob(*fields)
    assert isinstance(job.work, protocol.CallJob)
    work = job.work._replace(code=_prepared(job.work.code, debug_job))
    if job.rules:
        # With no pool of threads, as in the sandbox.
        LateImports(lambda _: None).load_for(job)
    with open(folder / REPLY_FILE, "wb") as replies:
        child = DebuggedChild(
            replies.fileno(), Debugger(debug_job), Convention(*work.convention), job.memory_mib
        )
        child.perform(job._replace(work=work))


class DebuggedChild(Child):
    def __init__(
        self, reply_fd: int, debugger: Debugger, convention: Convention, memory_mib: int
    ) -> None:
        environment = dict(os.environ)
        super().__init__(reply_fd)
        # pdb and its line editor go by the user's settings.
        os.environ.update(environment)
        self._debugger, self._convention, self._memory_mib = debugger, convention, memory_mib

    def _call(
        self,
        entry: Callable[..., Any],
        arguments: list[object],
        invocation: Invocation | None = None,
    ) -> bytes:
        is_start = self._start_of(arguments[0] if invocation else entry)

        def debugged(*given: object) -> Any:
            try:
                with (
                    _limited_memory(self._memory_mib),
                    self._debugger.tracing(is_start, invocation),
                ):
                    return entry(*given)
            except Exception as error:
                self._debugger.post_mortem(error)
                raise

        return super()._call(debugged, arguments, invocation)

    def _start_of(self, answer: Any) -> Callable[[FrameType], bool]:
        """Whether a frame has come to the line to stop at first."""
        convention = self._convention
        if convention.kind == "program":
            return self._is_past_preamble
        if convention.kind == "round trip":
            # Past the constructor, which has nothing to show.
            return lambda frame: frame.f_code.co_name != "__init__"
        code = getattr(inspect.unwrap(answer), "__code__", None)
        if convention.kind == "function" and code:
            # Past a decorator's wrapper.
            return lambda frame: frame.f_code is code
        return lambda frame: True

    def _is_past_preamble(self, frame: FrameType) -> bool:
        code = frame.f_code
        if code.co_filename != protocol.SOLUTION_FILE:
            return False
        if code.co_name == "<module>":
            return not PREAMBLE.match(self._debugger.line_of(frame))
        # The body of a class has no such flag.
        return bool(code.co_flags & inspect.CO_OPTIMIZED)


def _prepared(code: bytes, job: DebugJob) -> bytes:
    """The submitted file keeps the sandbox's name for it, by which the answer is found."""
    modules, stub_lines = marshal.loads(code)
    for module, statements in modules.items():
        for at, statement in enumerate(map(protocol.Statement._make, statements)):
            if (module, statement.line, statement.binds) in job.refused:
                # The loader then passes over it, as it does what cannot be compiled.
                statement = statement._replace(code=("refused", statement.line))
            elif module != protocol.MAIN and isinstance(statement.code, CodeType):
                statement = statement._replace(code=_in_file(statement.code, job.files[module][0]))
            statements[at] = tuple(statement)
    return marshal.dumps((modules, stub_lines))


def _in_file(code: CodeType, path: str) -> CodeType:
    constants = (_in_file(c, path) if isinstance(c, CodeType) else c for c in code.co_consts)
    return code.replace(co_filename=path, co_consts=tuple(constants))


@contextlib.contextmanager
def _limited_memory(memory_mib: int) -> Iterator[None]:
    """So that `continue` into a queue that grows for ever ends in a post-mortem, not in swap."""
    if sys.platform != "linux":
        yield
        return
    import resource

    soft, hard = before = resource.getrlimit(resource.RLIMIT_DATA)
    limit = (memory_mib + SPARE_MIB) << 20
    if soft == resource.RLIM_INFINITY or limit < soft:
        resource.setrlimit(resource.RLIMIT_DATA, (limit, hard))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_DATA, before)


def _end_with(judge_pid: int) -> None:
    """An endless loop must not outlive a judge that was killed."""
    if sys.platform == "win32":
        # See `launch.tied_to_judge`.
        return
    while os.getppid() == judge_pid:
        time.sleep(ORPHAN_CHECK_SECONDS)
    os._exit(QUIT_STATUS)
