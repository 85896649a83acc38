"""pdb, kept to the learner's own files: it never stops in the judge, nor shows its frames."""

import contextlib
import io
import linecache
import os
import pdb
import signal
import sys
import traceback
from collections.abc import Callable, Iterator
from types import FrameType, TracebackType
from typing import Any, NoReturn

from judge.calling import flattening, nodes
from judge.calling.invocation import Invocation
from judge.calling.standard_io import printed_to
from judge.practice.debugging.job import QUIT_STATUS, DebugJob
from judge.sandbox.inside.protocol import MAIN, SOLUTION_FILE

# They run a learner's own node class while they make the input or read the answer.
NODE_HANDLERS = (nodes.__name__, flattening.__name__)
# Of a deep stack, `where` shows this many frames from each end.
SHOWN_FRAMES = 10


class Debugger(pdb.Pdb):
    # pdb sets it while it waits at the prompt.
    allow_kbdint: bool

    def __init__(self, job: DebugJob) -> None:
        super().__init__(nosigint=True)
        self._job, self._main_path = job, job.files[MAIN][0]
        # The child is about to take these away from the solution.
        self._terminal = (sys.stdin if job.is_interactive else _PipedCommands(), sys.stdout)
        self.stdin = self._terminal[0]  # type: ignore[assignment]
        self._sources = dict(job.files.values())
        self._sources[SOLUTION_FILE] = job.files[MAIN][1]
        for path, source in self._sources.items():
            # On disk it may be a notebook, or in UTF-16. With no date, it is never read again.
            lines = [f"{line}\n" for line in source.removesuffix("\n").split("\n")]
            linecache.cache[path] = linecache.cache[self.canonic(path)] = (0, None, lines, path)
        # Until the first stop: whether a frame has come to it.
        self._is_start: Callable[[FrameType], bool] | None = None
        self._invocation: Invocation | None = None
        self._failing_call, self._shown_output, self._has_ended = job.failing_call, 0, False

    @contextlib.contextmanager
    def tracing(
        self, is_start: Callable[[FrameType], bool], invocation: Invocation | None
    ) -> Iterator[None]:
        self._is_start, self._invocation = is_start, invocation
        if self._job.is_interactive:
            signal.signal(signal.SIGINT, self._interrupt)
        # Either would otherwise start a second pdb, which has no standard input.
        sys.breakpointhook = pdb.set_trace = self._break
        self.reset()
        # No frame of the solution's comes after this one, so `continue` stops in none.
        self.botframe = sys._getframe()
        sys.settrace(self.trace_dispatch)
        try:
            yield
        finally:
            sys.settrace(None)
            self._has_ended = True

    def post_mortem(self, error: Exception) -> None:
        """Not for an error that the solution's own code had no part in."""
        if any(self._is_own(frame) for frame, _ in traceback.walk_tb(error.__traceback__)):
            self._flush_prints()
            self.message("".join(traceback.format_exception_only(error)).rstrip())
            self.message("Post-mortem: the variables are as they were at the error. c or q ends.")
            self.reset()
            self.interaction(None, error.__traceback__)

    def line_of(self, frame: FrameType) -> str:
        return linecache.getline(frame.f_code.co_filename, frame.f_lineno)

    def trace_dispatch(self, frame: FrameType, event: str, arg: Any) -> Any:
        # Newer versions of pdb also trace the caller of a frame that returns.
        if not self._is_own(frame):
            return None
        if event == "call":
            if frame.f_back and frame.f_back.f_globals.get("__name__") in NODE_HANDLERS:
                return None
            if self._invocation and self._invocation.call_number == self._failing_call > 0:
                self._failing_call = 0
                self.set_step()
        following = super().trace_dispatch(frame, event, arg)
        if event == "return" and self._would_stop_outside(frame):
            self.set_step()
        return following

    def user_call(self, frame: FrameType, argument_list: None) -> None:
        """A call by the judge goes straight on to its first line."""
        if frame.f_back and next(self._own_frames(frame.f_back), None):
            if not self._is_start:
                super().user_call(frame, argument_list)
        elif self._invocation and self._invocation.call_number and self.stop_here(frame):
            self._flush_prints()
            self.message(f"--Call {self._invocation.call_number:,}--")

    def user_line(self, frame: FrameType) -> None:
        if not self._is_start or self._is_start(frame):
            self._is_start = None
            super().user_line(frame)

    def user_return(self, frame: FrameType, return_value: Any) -> None:
        # Each of a program's top-level statements has a frame of its own.
        if not self._is_start and frame.f_code.co_name != "<module>":
            super().user_return(frame, return_value)

    def user_exception(self, frame: FrameType, exc_info: Any) -> None:
        if not self._is_start:
            super().user_exception(frame, exc_info)

    def set_continue(self) -> None:
        super().set_continue()
        if self._failing_call and not self._has_ended:
            sys.settrace(self.trace_dispatch)

    def interaction(self, frame: FrameType | None, traceback: Any) -> None:
        self._flush_prints()
        self._trace_callers(frame)
        solutions = sys.stdin, sys.stdout
        sys.stdin, sys.stdout = self._terminal
        try:
            super().interaction(frame, traceback)
        finally:
            self.stdout.flush()
            sys.stdin, sys.stdout = solutions

    def get_stack(
        self, f: FrameType | None, t: TracebackType | None
    ) -> tuple[list[tuple[FrameType, int]], int]:
        stack, current = super().get_stack(f, t)
        outer = sum(self._is_own(frame) for frame, _ in stack[: current + 1])
        return [each for each in stack if self._is_own(each[0])], outer - 1

    def print_stack_trace(self, *count: Any) -> None:
        left_out = len(self.stack) - 2 * SHOWN_FRAMES
        if left_out <= 1 or any(each is not None for each in count):
            return super().print_stack_trace(*count)
        for entry in self.stack[:SHOWN_FRAMES]:
            self.print_stack_entry(entry)
        self.message(f"  … {left_out:,} more calls")
        for entry in self.stack[-SHOWN_FRAMES:]:
            self.print_stack_entry(entry)

    def canonic(self, filename: str) -> str:
        return super().canonic(self._main_path if filename == SOLUTION_FILE else filename)

    def lookupmodule(self, filename: str) -> str | None:
        """So that `break heap.py:3` works from any folder."""
        endings = [f"{os.sep}{filename}{suffix}" for suffix in ("", ".py")]
        own = (path for path in self._sources if path.endswith(tuple(endings)))
        return next(own, None) or super().lookupmodule(filename)

    def do_quit(self, arg: str) -> bool:
        """End the run, and leave the debugger."""
        return self._has_ended or self._leave()

    do_q = do_exit = do_quit

    def do_EOF(self, arg: str) -> bool:
        """The same as quit."""
        self.message("")
        return self.do_quit(arg)

    def do_run(self, arg: str) -> None:
        """Not available here."""
        self.error("To start again, quit and repeat the command. That also reads your edits.")

    do_restart = do_run

    def _leave(self) -> NoReturn:
        # The solution could catch the exception that pdb quits with.
        self.stdout.flush()
        os._exit(QUIT_STATUS)

    def _interrupt(self, _: int, frame: FrameType | None) -> None:
        if self.allow_kbdint:
            raise KeyboardInterrupt
        if not self._has_ended:
            os.write(self.stdout.fileno(), b"\nInterrupted. c goes on, and q quits.\n")
            self._stop_at_next_line(frame)

    def _break(self, *_: object, **__: object) -> None:
        self._stop_at_next_line(sys._getframe(1))

    def _stop_at_next_line(self, frame: FrameType | None) -> None:
        self._is_start = None
        self._trace_callers(frame)
        self.set_step()
        sys.settrace(self.trace_dispatch)

    def _trace_callers(self, frame: FrameType | None) -> None:
        for each in self._own_frames(frame):
            each.f_trace = self.trace_dispatch

    def _would_stop_outside(self, frame: FrameType) -> bool:
        """As `return` would, in a caller that is not traced."""
        caller = frame.f_back
        return bool(caller and self.stopframe is caller and not self._is_own(caller))

    def _own_frames(self, frame: FrameType | None) -> Iterator[FrameType]:
        while frame:
            if self._is_own(frame):
                yield frame
            frame = frame.f_back

    def _is_own(self, frame: FrameType) -> bool:
        return frame.f_code.co_filename in self._sources

    def _flush_prints(self) -> None:
        """A program's output is kept back as its answer, so each stop shows what is new."""
        with contextlib.suppress(ValueError):
            sys.stdout.flush()
        output = printed_to(sys.stdout)
        if new := output[self._shown_output :]:
            self.message(new.decode(errors="replace").removesuffix("\n"))
            self._shown_output = len(output)


class _PipedCommands(io.TextIOBase):
    """Never reads ahead: the rest may be for the second half of a round trip."""

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        with open(0, "rb", buffering=0, closefd=False) as commands:
            return commands.readline().decode(errors="replace")
