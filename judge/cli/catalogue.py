"""Commands for looking at problems and at the machine."""

import sys
from pathlib import Path
from typing import Any

import click

import judge
from judge import shell
from judge.cli.console import StatusLine, present, wants_colour
from judge.cli.options import ANY_PATH, json_option, list_option, problem_argument, set_option
from judge.report.text import paint


@click.command("list")
@click.argument("words", metavar="[TEXT]...", nargs=-1)
@click.option("--pattern", metavar="NAME", help="Only this pattern. Part of its name will do.")
@click.option("--difficulty", metavar="easy|medium|hard", help="Only problems this hard.")
@click.option("--status", metavar="new|tried|solved|unsolved", help="Only those with this status.")
@list_option
@set_option
@json_option
def list_problems(words: tuple[str, ...], as_json: bool, **options: Any) -> None:
    """List the problems, or those whose names or topics hold TEXT."""
    from judge.report.catalogue_text import render_list

    problems = judge.list_problems(text=" ".join(words), **options)
    present(problems, as_json, lambda: render_list(problems))


@click.command()
@problem_argument
@set_option
@json_option
def show(problem: str, problem_set: Path | None, as_json: bool) -> None:
    """Show a problem's statement."""
    from judge.report.catalogue_text import render_statement

    statement = judge.show(problem, problem_set=problem_set)
    present(statement, as_json, lambda: render_statement(statement, wants_colour(sys.stdout)))


@click.command()
@problem_argument
@click.argument("file", type=ANY_PATH, required=False)
@click.option("--class", "as_class", is_flag=True, help="Write a method of `class Solution`.")
@set_option
@json_option
def start(
    problem: str, file: Path | None, as_class: bool, problem_set: Path | None, as_json: bool
) -> None:
    """Write a starter file. It never overwrites one."""
    path = str(judge.start(problem, file, as_class=as_class, problem_set=problem_set))
    command = shell.join(["judge", "run", path, *(["--set", str(problem_set)] * bool(problem_set))])
    present({"file": path}, as_json, lambda: paint(f"Wrote {path}. Fill it in, then: {command}"))


@click.command()
@json_option
def doctor(as_json: bool) -> None:
    """Check the sandbox on this machine."""
    from judge.report.catalogue_text import render_checkup

    with StatusLine() as status:
        checkup = judge.doctor(progress=status)
    present(checkup, as_json, lambda: render_checkup(checkup))
    sys.exit(0 if checkup.ok else judge.JudgeError.exit_status)


COMMANDS = [list_problems, show, start, doctor]
