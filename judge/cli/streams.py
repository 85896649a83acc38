"""Standard streams that work however the command was started."""

import codecs
import contextlib
import errno
import io
import json
import os
import sys
from typing import Any, TextIO

# For an encoding that lacks them. Each is as wide as what it stands for, so that columns hold.
STAND_INS = dict(zip("✓✗→←↑↓│─┌┐└┘…×−–›·█░≤≥≈●○◉µ", "+x><^v|-++++~x-->.#.<>~*o@u", strict=True))
STAND_IN_ERRORS = "judge.stand_ins"


class Outlet(io.FileIO):
    """Notes a failed write and drops the rest, so that the work still ends with its own status."""

    was_closed = False
    failure: OSError | None = None

    def write(self, data: Any, /) -> int:
        if self.was_closed:
            self.failure = OSError(errno.EBADF, "it is closed")
        if self.failure is None:
            try:
                return super().write(data)
            except OSError as error:
                # This is how Windows says that a pipe's reader has left.
                has_left = sys.platform == "win32" and error.errno == errno.EINVAL
                self.failure = OSError(errno.EPIPE, "its reader has left") if has_left else error
        return len(data)


def leave_ascii_locale() -> None:
    """Starts again in UTF-8 mode, since in ASCII no path or argument could hold a name like Zoë."""
    if sys.getfilesystemencoding() == "ascii" and "utf8" not in sys._xoptions:
        with contextlib.suppress(OSError):
            os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])


def take_over_streams() -> None:
    # A closed one's number would go to the next socket or database, with whatever is printed.
    while (spare := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(spare, True)
    os.close(spare)
    codecs.register_error(STAND_IN_ERRORS, _stand_in)
    sys.stdout, sys.stderr = _guarded(sys.stdout, 1), _guarded(sys.stderr, 2)


def output_failure() -> OSError | None:
    """Why some of standard output was dropped, if any was."""
    sys.stdout.flush()
    outlet = getattr(sys.stdout.buffer, "raw", None)
    return outlet.failure if isinstance(outlet, Outlet) else None


def _guarded(stream: TextIO | None, descriptor: int) -> TextIO:
    # The console of Windows takes no plain bytes.
    if sys.platform == "win32" and isinstance(stream, io.TextIOWrapper) and stream.isatty():
        stream.reconfigure(errors="replace")
        return stream
    outlet = Outlet(descriptor, "w", closefd=False)
    outlet.was_closed = stream is None
    encoding = stream.encoding if stream else "utf-8"
    # A pipe there gets the ANSI code page, which few programs expect. Python 3.15 does this too.
    if sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING"):
        encoding = "utf-8"
    buffer = io.BufferedWriter(outlet)
    return io.TextIOWrapper(buffer, encoding, STAND_IN_ERRORS, line_buffering=True)


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    """Any other character is spelt out as JSON would, since a `?` could not be pasted back."""
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end]
    return "".join(STAND_INS.get(each) or json.dumps(each)[1:-1] for each in lacking), error.end
