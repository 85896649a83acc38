"""What stands for the operating system in the guest: output, exit, clocks and refusals."""

import builtins
import errno
import io
import os
import socket
import time
from typing import Any, NoReturn

import _native
import wit_world as host

REPLY_FD = 3
# A long write is copied several times, and may be over its limit anyway.
PIECE_BYTES = 1 << 18
LONGEST_SLEEP_NANOSECONDS = 1 << 62
_real_open = open


def install() -> None:
    """Before other modules are imported, since they may keep what they find."""
    vars(os).update(write=_write, _exit=_exit)
    vars(time).update(
        sleep=_sleep,
        process_time=_cpu_seconds,
        thread_time=_cpu_seconds,
        process_time_ns=host.cpu_nanoseconds,
        thread_time_ns=host.cpu_nanoseconds,
    )


def refuse_like_the_kernel() -> None:
    """Only for the verdict's sake: behind these there is no file or socket to be had."""
    vars(builtins)["open"] = vars(io)["open"] = _open
    socket.socket.__init__ = _refuse  # type: ignore[method-assign]
    vars(os).update(system=_refuse, fork=_refuse, chmod=_refuse)


def _write(descriptor: int, data: Any) -> int:
    if descriptor not in (1, 2, REPLY_FD):
        raise OSError(errno.EBADF, os.strerror(errno.EBADF))
    send, view = host.reply if descriptor == REPLY_FD else host.print, memoryview(data).cast("B")
    for start in range(0, len(view), PIECE_BYTES):
        send(str(view[start : start + PIECE_BYTES], "latin-1"), _native.pages())
    return len(view)


def _exit(status: int) -> None:
    host.exit(status & 0xFF, _native.pages())


def _sleep(seconds: float) -> None:
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    host.sleep(min(int(seconds * 1e9), LONGEST_SLEEP_NANOSECONDS))


def _cpu_seconds() -> float:
    return float(host.cpu_nanoseconds() / 1e9)


def _open(file: Any, *args: Any, **keywords: Any) -> Any:
    if not isinstance(file, int):
        _refuse()
    return _real_open(file, *args, **keywords)


def _refuse(*_: object, **__: object) -> NoReturn:
    raise PermissionError(errno.EPERM, os.strerror(errno.EPERM))
