"""A child of the portable back end: a fresh interpreter that does one job."""

import contextlib
import math
import os
import sys
import threading

from judge.sandbox.inside import protocol
from judge.sandbox.inside.child import Child
from judge.sandbox.inside.identity import become
from judge.sandbox.inside.late_imports import LateImports

# Just under the most that Windows allows.
STACK_BYTES = 255 << 20
# Threads reserve address space that they never use, so the judge also watches resident memory.
ADDRESS_SPACE_ALLOWANCE = 768 << 20


def main() -> None:
    requests = sys.stdin.buffer
    reply_fd = os.dup(2)
    (size,) = protocol.LENGTH.unpack(requests.read(protocol.LENGTH.size))
    job = protocol.decode_job(requests.read(size))
    child = Child(reply_fd)
    late_imports = LateImports(child.ask_for_module)
    late_imports.load_for(job)
    go = threading.Event()
    # Only a new thread can be given a deep stack on every platform.
    threading.stack_size(STACK_BYTES)
    threading.Thread(target=_perform, args=(child, job, go), daemon=True).start()
    _set_backstops(job)
    if job.user or protocol.Rules(*job.rules).packages:
        # Python's own files may be out of this user's reach, and a package's are slow to load.
        sys.meta_path[-1] = late_imports
    # Whatever fails before this line is the judge's fault, and is seen as such.
    os.write(reply_fd, protocol.READY)
    os.dup2(1, 2)
    requests.read(1)
    go.set()
    # The judge holds the other end open for as long as it lives.
    requests.read()
    os._exit(1)


def _perform(child: Child, job: protocol.Job, go: threading.Event) -> None:
    try:
        go.wait()
        child.perform(job)
    finally:
        os._exit(1)


def _set_backstops(job: protocol.Job) -> None:
    if sys.platform == "win32":
        return
    import resource

    if job.user:
        become(job.user)
    for kind, limit in (
        (resource.RLIMIT_NPROC, 0),
        (resource.RLIMIT_CORE, 0),
        (resource.RLIMIT_FSIZE, 0),
        (resource.RLIMIT_CPU, math.ceil(job.kill_seconds) + 2),
        (resource.RLIMIT_AS, (job.memory_mib << 20) + ADDRESS_SPACE_ALLOWANCE),
    ):
        # macOS refuses some of these.
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(kind, (limit, limit))
