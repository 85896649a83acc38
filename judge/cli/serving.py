"""The command that opens the browser workspace."""

import importlib.util
from pathlib import Path

import click

from judge.cli.console import remark, say
from judge.cli.options import ANY_PATH, set_option
from judge.errors import InputError
from judge.report.text import paint


@click.command()
@click.argument("folder", metavar="[DIR]", type=ANY_PATH, default=".")
@click.option(
    "--port", type=click.IntRange(0, 65535), metavar="N", help="With 0, any port that is free."
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@set_option
def serve(folder: Path, port: int | None, no_browser: bool, problem_set: Path | None) -> None:
    """Practise in the browser, with solutions in DIR.

    DIR is the current folder by default. The first line printed is the address to open.
    """
    if importlib.util.find_spec("nicegui") is None:
        raise InputError(
            "The workspace needs the extra `web`. In a clone of the judge, run `make serve` or "
            '`pip install ".[web]"`; elsewhere, `pip install "ripple-judge[web]"`.'
        )
    from judge.web.server import serve

    def announce(address: str) -> None:
        say(address)
        remark(paint(f"Solutions are saved in {folder.absolute()}. Ctrl-C stops the workspace."))

    serve(folder, port, problem_set, announce, opens_browser=not no_browser)


COMMANDS = [serve]
