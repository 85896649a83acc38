"""The command for reviews."""

from pathlib import Path

import click

import judge
from judge import shell
from judge.cli.console import present
from judge.cli.options import complete_problem, json_option, set_option


@click.command()
@click.argument("problem", metavar="[ID]", required=False, shell_complete=complete_problem)
@set_option
@json_option
def review(problem: str | None, problem_set: Path | None, as_json: bool) -> None:
    """List the problems that are due again, or redo one.

    With ID, it writes a fresh starter beside your old solution. It never overwrites a file.
    """
    from judge.report.review_text import render_redo, render_schedule

    in_set = f" --set {shell.quote(str(problem_set))}" if problem_set else ""
    if problem is None:
        schedule = judge.review(problem_set=problem_set)
        present(schedule, as_json, lambda: render_schedule(schedule, in_set))
    else:
        redo = judge.redo(problem, problem_set=problem_set)
        present(redo, as_json, lambda: render_redo(redo, in_set))


COMMANDS = [review]
