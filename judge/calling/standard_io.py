"""A program's standard input, made from a case's arguments, and its standard output."""

import contextlib
import io
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from judge.calling.convention import Convention

FIELD = re.compile(r"\{(?:len\((?P<sized>\w+)(?P<row>\[0\])?\)|(?P<name>\w+)(?P<lines>:lines)?)\}")
MAX_OUTPUT_BYTES = 8 << 20


class OutputTooLarge(BaseException):
    """Not an Exception, so that ordinary error handling lets it through."""


class _UnansweredPrompt(EOFError):
    """As from a last "Press Enter to exit"."""


def input_text(convention: Convention, plain: Sequence[Any]) -> str:
    args = dict(zip(convention.names, plain, strict=True))

    def fill(field: re.Match[str]) -> str:
        if field["name"]:
            return _as_text(args[field["name"]], bool(field["lines"]))
        value = args[field["sized"]]
        return str(len(value[0] if field["row"] and value else value))

    text = FIELD.sub(fill, convention.template)
    return text if text.endswith("\n") or not text else f"{text}\n"


def _as_text(value: Any, in_lines: bool = False) -> str:
    if not isinstance(value, list):
        return str(int(value) if isinstance(value, bool) else value)
    if not in_lines and set(map(type, value)) <= {int, float, str}:
        return " ".join(map(str, value))
    in_lines = in_lines or all(isinstance(each, list) for each in value)
    return ("\n" if in_lines else " ").join(map(_as_text, value))


class _Output(io.RawIOBase):
    def __init__(self) -> None:
        self.data = bytearray()

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        if len(self.data) + len(data) > MAX_OUTPUT_BYTES:
            raise OutputTooLarge
        self.data += data
        return len(data)


class Console:
    """One run's streams, and the builtins that use them."""

    def __init__(self, text: str) -> None:
        self._output, data = _Output(), text.encode()
        self.input_size = len(data)
        self.stdin = io.TextIOWrapper(io.BytesIO(data), "utf-8")
        self.stdout = io.TextIOWrapper(
            io.BufferedWriter(self._output), "utf-8", "backslashreplace", "\n"
        )

    def builtins(self, open_file: Callable[..., Any], system: Any = sys) -> dict[str, object]:
        """`open` leaves all but the standard streams to `open_file`. `system` is its `sys`."""

        def open_stream(file: Any, mode: str = "r", *more: Any, **keywords: Any) -> Any:
            if file not in (0, 1, "/dev/stdin", "/dev/stdout"):
                return open_file(file, mode, *more, **keywords)
            stream = self.stdin if file in (0, "/dev/stdin") else self.stdout
            return stream.buffer if "b" in mode else stream

        def read_line(prompt: object = "") -> Any:
            """A prompt is no part of the answer."""
            if line := system.stdin.readline():
                return line.removesuffix("\n")
            is_pause = prompt and self.output().strip()
            raise (_UnansweredPrompt if is_pause else EOFError)("EOF when reading a line")

        return {"input": read_line, "open": open_stream}

    @contextlib.contextmanager
    def attached(self) -> Iterator[None]:
        """Within this, `exit()` ends a program well, unless it gives a status or a message."""
        before = sys.stdin, sys.stdout
        sys.stdin, sys.stdout = self.stdin, self.stdout
        try:
            yield
        except _UnansweredPrompt:
            pass
        except SystemExit as ending:
            if ending.code not in (None, 0):
                raise
        finally:
            sys.stdin, sys.stdout = before

    def output(self) -> str:
        # The program may have closed it, which flushes it too.
        with contextlib.suppress(ValueError):
            self.stdout.flush()
        return self._output.data.decode(errors="replace")


def printed_to(stream: object) -> bytes:
    """What has been flushed to a console's standard output. Nothing for any other stream."""
    raw = getattr(getattr(stream, "buffer", None), "raw", None)
    return bytes(raw.data) if isinstance(raw, _Output) else b""
