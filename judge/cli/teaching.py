"""Commands for instructors."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

import judge
from judge.cli.console import StatusLine, present
from judge.cli.options import ANY_PATH, complete_problem, sandbox_options
from judge.report.text import paint


def assignment_options(command: Callable[..., Any]) -> Callable[..., Any]:
    problems = click.option(
        *("--problem", "-p", "problems"),
        metavar="ID",
        multiple=True,
        shell_complete=complete_problem,
        help="A problem worth 100 points. Repeat it for more.",
    )
    assignment = click.option(
        "--assignment",
        type=ANY_PATH,
        metavar="FILE",
        help="Problems, points and deadlines, in YAML.",
    )
    return problems(assignment(sandbox_options(command)))


@click.command()
@click.argument("source", type=ANY_PATH)
@click.option("--out", type=ANY_PATH, metavar="DIR", required=True, help="Where the results go.")
@assignment_options
@click.option("--roster", type=ANY_PATH, metavar="FILE", help="Ids and names, as CSV or .xlsx.")
@click.option("--gradebook", type=ANY_PATH, metavar="FILE", help="An exported gradebook to fill.")
@click.option("--gradebook-column", metavar="TITLE", help="Its column, if that is not clear.")
@click.option(
    "--layout",
    type=click.Choice(["canvas", "moodle", "blackboard", "brightspace", "plain"]),
    help="By default, detected.",
)
@click.option(
    "--earlier",
    type=ANY_PATH,
    metavar="PATH",
    multiple=True,
    help="An earlier term's download or output folder, to compare with. Repeat it for more.",
)
@click.option("--jobs", "-j", type=int, metavar="N", help="Cores to use. By default, all.")
@click.option("--scheduler", metavar="ADDRESS", help="Judge on this Dask cluster.")
def grade(source: Path, out: Path, as_json: bool, **options: Any) -> None:
    """Grade a class from its folder or zip."""
    from judge.report.class_text import render_class

    with StatusLine() as status:
        results = judge.grade(source, out, progress=status, **options)
    present(results, as_json, lambda: render_class(results, out))
    sys.exit(judge.JudgeError.exit_status if results.has_judge_errors else 0)


@click.group()
def export() -> None:
    """Package an assignment for students, or for another system."""


@export.command()
@click.option("--out", type=ANY_PATH, metavar="FILE", default="autograder.zip", show_default=True)
@assignment_options
@click.option("--seed", type=int, metavar="N", help="By default, a new private one.")
@click.option("--force", is_flag=True, help="Replace the file if it exists.")
def gradescope(out: Path, as_json: bool, **options: Any) -> None:
    """Write a Gradescope autograder zip."""
    made = judge.export_gradescope(out, **options)
    wrote = f"Wrote {made.file}. It holds the seed and the answers, so keep it from students."
    present(made, as_json, lambda: paint("\n".join([wrote, *made.warnings])))


@export.command()
@click.option("--out", type=ANY_PATH, metavar="DIR", required=True, help="A new folder.")
@assignment_options
@click.option("--force", is_flag=True, help="Replace the kit that is in the folder.")
def kit(out: Path, as_json: bool, **options: Any) -> None:
    """Write a set with which students test themselves."""
    from judge.report.kit_text import render_kit

    with StatusLine() as status:
        made = judge.export_kit(out, progress=status, **options)
    present(made, as_json, lambda: render_kit(made))


COMMANDS = [grade, export]
