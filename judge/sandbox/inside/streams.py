"""A solution's standard streams."""

import io
import os
import sys
from typing import Any, NoReturn

EAGER_WRITES = 400


class InputRequested(EOFError):
    """The solution tried to read standard input."""


class NoInput:
    encoding = "utf-8"

    @property
    def buffer(self) -> "NoInput":
        return self

    def read(self, *_: object) -> NoReturn:
        raise InputRequested

    readline = readlines = __iter__ = read


class _Descriptor(io.RawIOBase):
    """Not a FileIO, since a solution can reach this object's class, and that one opens files."""

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, data: Any) -> int:
        return os.write(1, data)


class Prints:
    """Flushes the first writes, so that they survive a kill, then buffers for speed."""

    def __init__(self) -> None:
        self._stream = io.TextIOWrapper(
            io.BufferedWriter(_Descriptor()),
            encoding="utf-8",
            errors="backslashreplace",
            newline="\n",
        )
        self.writes = 0

    def write(self, text: str) -> int:
        written = self._stream.write(text)
        self.writes += 1
        if self.writes <= EAGER_WRITES:
            self._stream.flush()
        elif sys.stdout is self:
            sys.stdout = self._stream
        return written

    def flush(self) -> None:
        self._stream.flush()

    def __getattr__(self, name: str) -> Any:
        # Whatever else is asked of the stream may write to it.
        self.writes += 1
        return getattr(self._stream, name)
