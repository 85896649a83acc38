"""An interpreter that does one job after another, for systems that cannot fork.

It writes a mark to both of its pipes when it is idle, when a job is loaded, and when that is done.
It ends instead if it cannot be sure that the job has left nothing behind.
"""

import _thread
import contextvars
import faulthandler
import gc
import os
import sys
from queue import SimpleQueue

from judge.sandbox.inside import protocol
from judge.sandbox.inside.backstops import limit_cpu, set_backstops
from judge.sandbox.inside.child import Child
from judge.sandbox.inside.late_imports import LateImports
from judge.sandbox.inside.snapshot import Snapshot
from judge.sandbox.inside.stack import THREAD_STACK_BYTES


def main() -> None:
    gc.disable()
    mark, reply_fd = bytes.fromhex(sys.argv[1]), os.dup(2)
    # On Windows, a library that looks at standard input would wait behind our read of it.
    requests = os.fdopen(os.dup(0), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    inbox: SimpleQueue[bytes] = SimpleQueue()
    # Only a new thread can be given a deep stack on every platform.
    _thread.stack_size(THREAD_STACK_BYTES)
    _thread.start_new_thread(_serve_to_the_end, (inbox, reply_fd, mark))
    _thread.stack_size(0)
    # The judge holds the other end open for as long as it lives.
    while header := requests.read(protocol.LENGTH.size):
        message = requests.read(protocol.LENGTH.unpack(header)[0])
        if message == protocol.WHERE:
            faulthandler.dump_traceback(reply_fd)
            os._exit(1)
        inbox.put(message)
    os._exit(1)


def _serve_to_the_end(inbox: SimpleQueue[bytes], reply_fd: int, mark: bytes) -> None:
    try:
        _Interpreter(inbox, reply_fd, mark).serve()
    except Exception as error:
        os.write(2, f"{type(error).__name__}: {error}".encode(errors="replace"))
    finally:
        os._exit(1)


class _Interpreter:
    def __init__(self, inbox: SimpleQueue[bytes], reply_fd: int, mark: bytes) -> None:
        self._inbox, self._reply_fd, self._mark = inbox, reply_fd, mark
        set_recursion_limit = sys.setrecursionlimit
        # For its imports. Each job gets a child of its own, which replaces this function again.
        Child(reply_fd)
        sys.setrecursionlimit = set_recursion_limit
        self._snapshot = Snapshot()
        gc.enable()

    def serve(self) -> None:
        while True:
            self._write_mark()
            # The context holds the precision of `decimal`.
            contextvars.Context().run(self._do_job)
            # Until the job has been measured, since restoring is not its cost.
            self._inbox.get()
            gc.enable()
            if not self._snapshot.restore():
                return

    def _do_job(self) -> None:
        job = protocol.decode_job(self._inbox.get())
        modules = len(sys.modules)
        late_imports = LateImports(lambda name: child.ask_for_module(name))
        late_imports.load_for(job)
        is_last = not _can_be_undone(job)
        if len(sys.modules) > modules and not is_last:
            self._snapshot = Snapshot()
        child = Child(self._reply_fd)
        set_backstops(job.user)
        limit_cpu(job.kill_seconds, for_good=is_last)
        late_imports.stand_in_if_needed(job)
        # Whatever fails before this mark is the judge's fault, and is seen as such.
        self._write_mark()
        os.dup2(1, 2)
        self._inbox.get()
        child.work_on(job)
        if is_last or child.ran_unchecked:
            os._exit(protocol.FINISHED_STATUS)
        self._write_mark()

    def _write_mark(self) -> None:
        for descriptor in 1, self._reply_fd:
            os.write(descriptor, self._mark)


def _can_be_undone(job: protocol.Job) -> bool:
    """A snapshot sees no timer, no change of user, and not the state of a package's C code."""
    is_sampled = isinstance(job.work, protocol.CallJob) and job.work.sample_lines
    return not (is_sampled or job.user or protocol.Rules(*job.rules).packages)
