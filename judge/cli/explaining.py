"""The command that plays a solution's run."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

import judge
from judge.cli.console import StatusLine, present
from judge.cli.options import ANY_PATH, seed_option, solution_options
from judge.report.text import paint


@click.command()
@click.argument("file", type=ANY_PATH, required=False)
@click.option("--args", metavar="CASE", help='The input to play, such as "x = 1, y = 2".')
@click.option("--out", type=ANY_PATH, metavar="PATH", help="By default, ID-explained.html.")
@click.option("--force", is_flag=True, help="Let --out replace a file.")
@seed_option("0")
@solution_options
def explain(file: Path | None, as_json: bool, **options: Any) -> None:
    """Write a page that plays your code, line by line.

    It plays FILE on an input on which it fails. A search problem's page also plays the correct
    search, and for that alone --problem needs no FILE.
    """
    with StatusLine() as status:
        explanation = judge.explain(file, progress=status, **options)
    present(explanation, as_json, lambda: _as_text(explanation))


def _as_text(explanation: judge.Explanation) -> str:
    from judge.report.verdict_text import mark

    headline = paint(explanation.problem, bold=True)
    if report := explanation.report:
        headline += f"  {mark(report.verdict, report.is_unchecked)} {report.label}"
    return (
        f"{headline}\n\n  {paint(explanation.message)}\n"
        f"  Wrote {paint(explanation.page, 'cyan')}. Open it in a browser."
    )


COMMANDS = [explain]
