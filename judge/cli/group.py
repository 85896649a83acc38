"""The commands, which are thin wrappers around the API, and the status that each ends with."""

import contextlib
import errno
import os
import sys
from collections.abc import Iterator
from typing import Any, NoReturn

import click

from judge.cli import (
    INTERRUPTED_STATUS,
    authoring,
    catalogue,
    debugging,
    explaining,
    interviewing,
    judging,
    kept_cases,
    practising,
    reviewing,
    serving,
    teaching,
)
from judge.cli.console import complain, remark
from judge.cli.interrupts import is_interrupt
from judge.cli.streams import output_failure
from judge.errors import Error, InputError, JudgeError
from judge.version import VERSION


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def make_context(self, *arguments: Any, **options: Any) -> click.Context:
        with _exiting_on_failure():
            return super().make_context(*arguments, **options)

    def invoke(self, ctx: click.Context) -> Any:
        with _exiting_on_failure():
            return super().invoke(ctx)


@click.group(
    "judge",
    cls=Commands,
    commands=[
        *catalogue.COMMANDS,
        *judging.COMMANDS,
        *kept_cases.COMMANDS,
        *explaining.COMMANDS,
        *debugging.COMMANDS,
        *practising.COMMANDS,
        *reviewing.COMMANDS,
        *interviewing.COMMANDS,
        *serving.COMMANDS,
        *authoring.COMMANDS,
        *teaching.COMMANDS,
    ],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(VERSION, prog_name="Ripple Judge")
def commands() -> None:
    """Practise coding-interview problems in Python, and learn why a solution fails."""


def run() -> NoReturn:
    try:
        commands.main(_arguments(), prog_name="judge")
    except SystemExit as ending:
        failure = output_failure()
        # A reader such as `head` has had all that it wants.
        if failure is None or failure.errno == errno.EPIPE:
            raise
        if failure.errno == errno.EBADF:
            remark("Standard output is closed, so the result is not shown.")
            raise
        complain(f"Standard output cannot be written: {failure.strerror}. Send it elsewhere.")
        # 0 and 1 would promise a result, which is lost.
        sys.exit(InputError.exit_status if ending.code in (0, 1) else ending.code)


def _arguments() -> list[str]:
    """On Windows, click would expand $x, %x% and [x] even between quotes. Only ~ is wanted."""
    if sys.platform != "win32":
        return sys.argv[1:]
    return [os.path.expanduser(a) if a[:2] in ("~/", "~\\") else a for a in sys.argv[1:]]


@contextlib.contextmanager
def _exiting_on_failure() -> Iterator[None]:
    """Left to click or to Python, each of these would give status 1, which means not accepted."""
    try:
        yield
    except (click.ClickException, click.exceptions.Exit):
        raise
    except (Exception, KeyboardInterrupt) as error:
        if is_interrupt(error):
            sys.exit(INTERRUPTED_STATUS)
        if isinstance(error, Error):
            complain(str(error))
            sys.exit(error.exit_status)
        if os.environ.get("JUDGE_DEBUG"):
            sys.excepthook(type(error), error, error.__traceback__)
        else:
            complain(
                f"The judge itself failed ({type(error).__name__}: {error}). "
                "Set JUDGE_DEBUG=1 for a traceback to report."
            )
        sys.exit(JudgeError.exit_status)
