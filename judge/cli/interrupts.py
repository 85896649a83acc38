"""Ctrl-C where Python does not pass it on as a plain KeyboardInterrupt."""

import contextlib
import os
import sys
from collections.abc import Iterator

from judge.cli import INTERRUPTED_STATUS


@contextlib.contextmanager
def noticing_interrupts() -> Iterator[None]:
    # It stays, since Ctrl-C may also come while Python shuts down.
    sys.unraisablehook = _on_unraisable
    try:
        yield
    except Exception as error:
        if is_interrupt(error):
            raise KeyboardInterrupt from None
        raise


def is_interrupt(error: BaseException | None) -> bool:
    """One that lands in an import may come wrapped in a RuntimeError or an ImportError."""
    while error is not None and not isinstance(error, KeyboardInterrupt):
        error = error.__context__
    return error is not None


def _on_unraisable(event: "sys.UnraisableHookArgs") -> None:
    # In a finaliser, which every import runs, Python would print a traceback and carry on.
    if is_interrupt(event.exc_value):
        os._exit(INTERRUPTED_STATUS)
    sys.__unraisablehook__(event)
