"""The seccomp allowlist. Any other system call fails with EPERM."""

import errno
import importlib
import os
import sys
from typing import Any

from judge.storage.cache import Cache

# With these a child can compute, keep time and use the pipes that it already has.
ALLOWED = (
    *("read", "write", "close", "close_range", "exit", "exit_group", "restart_syscall"),
    *("brk", "mmap", "munmap", "mremap", "mprotect"),
    *("rt_sigaction", "rt_sigprocmask", "rt_sigreturn", "sigaltstack"),
    *("clock_gettime", "clock_getres", "gettimeofday", "time", "times", "getrusage", "setitimer"),
    *("clock_nanosleep", "nanosleep", "sched_yield", "getrandom", "getpid", "gettid"),
)
# The dynamic loader finds it by this name.
LIBRARY_NAMES = {"seccomp": "libseccomp.so.2"}
MADV_DONTNEED, MADV_FREE = 4, 8
PRIVATE_FUTEX_WAIT_AND_WAKE = (128, 129, 137, 138, 393)
# call: (position of the argument, the values that it may have)
ALLOWED_WITH = {
    "madvise": (2, (MADV_DONTNEED, MADV_FREE)),
    "futex": (1, PRIVATE_FUTEX_WAIT_AND_WAKE),
}


def compiled_filter(cache: Cache) -> bytes | None:
    """The filter as BPF, or None without libseccomp. Cached, as that library is slow to find."""
    key = f"seccomp {os.uname().machine} {sys.maxsize} {ALLOWED} {ALLOWED_WITH}"
    if bpf := cache.load(key, bytes):
        return bpf
    try:
        pyseccomp = _import_pyseccomp()
    except (ImportError, RuntimeError, OSError):
        return None
    rules = pyseccomp.SyscallFilter(pyseccomp.ERRNO(errno.EPERM))
    for call in ALLOWED:
        # An older libseccomp does not know the newest calls, and libc then does without them.
        if pyseccomp.resolve_syscall(pyseccomp.Arch.NATIVE, call) >= 0:
            rules.add_rule(pyseccomp.ALLOW, call)
    for call, (position, values) in ALLOWED_WITH.items():
        for value in values:
            rules.add_rule(pyseccomp.ALLOW, call, pyseccomp.Arg(position, pyseccomp.EQ, value))
    reader, writer = os.pipe()
    with open(reader, "rb") as exported:
        with open(writer, "wb") as export:
            rules.export_bpf(export)
        bpf = exported.read()
    cache.put(key, bpf)
    return bpf


def _import_pyseccomp() -> Any:
    """It asks `find_library`, which needs ldconfig's cache or a compiler. Alpine has neither."""
    import ctypes.util

    find_library = ctypes.util.find_library
    ctypes.util.find_library = lambda name: find_library(name) or LIBRARY_NAMES.get(name)
    try:
        return importlib.import_module("pyseccomp")
    finally:
        ctypes.util.find_library = find_library
