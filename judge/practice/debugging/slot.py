"""Stands in for a slot of the sandbox: its child is a plain process on the user's terminal."""

import contextlib
import marshal
import os
import signal
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from judge.launch import own_search_path, python_command, tied_to_judge
from judge.practice.debugging.job import JOB_FILE, QUIT_STATUS, REPLY_FILE, DebugJob
from judge.sandbox.inside import protocol


class Quit(Exception):
    """The user left pdb before the call ended."""


class DebuggerSlot:
    def __init__(self, debug_job: DebugJob) -> None:
        self._debug_job = debug_job

    def exchange(self, job: protocol.Job) -> protocol.RawOutcome:
        """Nothing is measured, and prints go straight to the terminal."""
        with tempfile.TemporaryDirectory(prefix="judge-debug-") as name:
            folder = Path(name)
            encoded = protocol.encode_job(job)[protocol.LENGTH.size :]
            (folder / JOB_FILE).write_bytes(marshal.dumps((encoded, tuple(self._debug_job))))
            (folder / REPLY_FILE).touch()
            status = self._run(folder)
            replies = (folder / REPLY_FILE).read_bytes()
        if status == QUIT_STATUS:
            raise Quit
        return protocol.RawOutcome(
            protocol.NOT_STOPPED, status, 0.0, 0.0, 0, 0, len(replies), replies, b""
        )

    def cancel(self) -> None:
        """Only the user ends a session."""

    def close(self) -> None:
        pass

    def _run(self, folder: Path) -> int:
        command = python_command(
            "judge.practice.debugging.debuggee", own_search_path(), str(folder), str(os.getpid())
        )
        with contextlib.ExitStack() as stack:
            # The child inherits this, so Ctrl-C cannot catch it half started.
            with _ignoring_interrupts():
                # With the sandbox's hash seed, sets keep the order that gave the failure.
                child = subprocess.Popen(command, env=os.environ | {"PYTHONHASHSEED": "0"})
                stack.enter_context(tied_to_judge(child))
                stack.callback(child.kill)
                if self._debug_job.is_interactive:
                    return child.wait()
            # With piped commands there is nobody to stop for, so Ctrl-C ends both.
            return child.wait()


@contextlib.contextmanager
def _ignoring_interrupts() -> Iterator[None]:
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
