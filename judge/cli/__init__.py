"""The `judge` command: thin wrappers around the API."""

import io
import os
import sys
from typing import Any, NoReturn

import click

from judge.cli import authoring, catalogue, explaining, judging, practising, teaching
from judge.cli.console import complain
from judge.errors import Error, JudgeError
from judge.version import VERSION

INTERRUPTED_STATUS = 130


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Error as error:
            complain(str(error))
            sys.exit(error.exit_status)
        except KeyboardInterrupt:
            sys.exit(INTERRUPTED_STATUS)
        except (click.ClickException, click.Abort, click.exceptions.Exit, BrokenPipeError):
            raise
        except Exception as error:
            if os.environ.get("JUDGE_DEBUG"):
                raise
            complain(
                f"The judge itself failed ({type(error).__name__}: {error}). "
                "Set JUDGE_DEBUG=1 for a traceback to report."
            )
            sys.exit(JudgeError.exit_status)


@click.group(
    "judge",
    cls=Commands,
    commands=[
        *catalogue.COMMANDS,
        *judging.COMMANDS,
        *explaining.COMMANDS,
        *practising.COMMANDS,
        *authoring.COMMANDS,
        *teaching.COMMANDS,
    ],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(VERSION, prog_name="Ripple Judge")
def commands() -> None:
    """Practise coding-interview problems in Python, and learn why a solution fails."""


def main() -> NoReturn:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    commands.main(prog_name="judge")
