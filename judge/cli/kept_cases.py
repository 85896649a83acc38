"""The command for the cases that a learner keeps."""

from pathlib import Path

import click

import judge
from judge.cli.console import present
from judge.cli.options import json_option, problem_argument, set_option


@click.command()
@problem_argument
@click.option("--keep", metavar="CASE", help="Keep a case, such as 'nums = [2,7], target = 9'.")
@click.option("--remove", type=int, metavar="N", help="Remove the kept case with this number.")
@set_option
@json_option
def cases(
    problem: str, keep: str | None, remove: int | None, problem_set: Path | None, as_json: bool
) -> None:
    """List, keep or remove cases of your own."""
    from judge.report.kept_cases_text import render_kept_cases

    kept = judge.cases(problem, keep=keep, remove=remove, problem_set=problem_set)
    present(kept, as_json, lambda: render_kept_cases(kept))


COMMANDS = [cases]
