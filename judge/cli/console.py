"""Results go to standard output and progress to standard error; both are plain when piped."""

import os
import sys
import time
from collections.abc import Callable
from typing import Self, TextIO

import click

import judge
from judge.report.text import inert, paint

REDRAW_SECONDS = 0.08
SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏"


def is_terminal(stream: TextIO) -> bool:
    return stream.isatty() and os.environ.get("TERM") != "dumb"


def wants_colour(stream: TextIO) -> bool:
    return is_terminal(stream) and not os.environ.get("NO_COLOR")


def say(text: str) -> None:
    click.echo(text, color=wants_colour(sys.stdout))


def remark(text: str) -> None:
    click.echo(text, err=True, color=wants_colour(sys.stderr))


def complain(message: str) -> None:
    remark(f"{paint('Error:', 'red', bold=True)} {paint(message)}")


def present(result: object, as_json: bool, as_text: Callable[[], str]) -> None:
    say(judge.to_json(result) if as_json else as_text())


class StatusLine:
    """One line of progress that is redrawn in place, and gone at the end."""

    # See `Attempt`.
    is_interactive = True

    def __init__(self) -> None:
        self._live = is_terminal(sys.stderr)
        self._drawn_at = 0.0
        self._width = 0

    def __call__(self, status: str) -> None:
        now = time.monotonic()
        if self._live and now - self._drawn_at > REDRAW_SECONDS:
            self._drawn_at = now
            self._draw(f"{SPINNER[int(now * 10) % len(SPINNER)]} {inert(status)}"[:79])

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.clear()

    def clear(self) -> None:
        self._drawn_at = 0.0
        if self._width:
            self._draw("")

    def _draw(self, line: str) -> None:
        # Noted first, so that a line is cleared even if Ctrl-C comes while it is drawn.
        self._width = max(self._width, len(line))
        click.echo(f"\r{line.ljust(self._width)}\r", err=True, nl=False)
        self._width = len(line)
