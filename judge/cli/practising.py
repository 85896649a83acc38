"""Commands for hints, lessons and progress."""

import sys
from pathlib import Path

import click

import judge
from judge import shell
from judge.cli.console import present, remark, wants_colour
from judge.cli.options import (
    complete_problem,
    json_option,
    list_option,
    problem_argument,
    set_option,
)
from judge.errors import InputError
from judge.report.text import inert


@click.command()
@problem_argument
@click.option("--number", "-n", type=int, metavar="N", help="Show the hints up to this one.")
@set_option
@json_option
def hint(problem: str, number: int | None, problem_set: Path | None, as_json: bool) -> None:
    """Give the next hint."""
    from judge.report.practice_text import render_hints

    hints = judge.hint(problem, number, problem_set=problem_set)
    present(hints, as_json, lambda: render_hints(hints, wants_colour(sys.stdout)))


@click.command()
@problem_argument
@click.option("--yes", "-y", is_flag=True, help="Show it even if the problem is unsolved.")
@set_option
@json_option
def solution(problem: str, yes: bool, problem_set: Path | None, as_json: bool) -> None:
    """Show the model answer, with a short lesson."""
    from judge.report.practice_text import render_model_answer

    if yes or _is_sure(problem, problem_set):
        answer = judge.solution(problem, problem_set=problem_set)
        present(answer, as_json, lambda: render_model_answer(answer, wants_colour(sys.stdout)))


@click.command()
@click.argument("problem", metavar="[ID]", required=False, shell_complete=complete_problem)
@click.option("--attempt", type=int, metavar="N", help="Print the source of an earlier attempt.")
@list_option
@set_option
@json_option
def progress(
    problem: str | None,
    attempt: int | None,
    in_list: str | None,
    problem_set: Path | None,
    as_json: bool,
) -> None:
    """Show what is solved, the mistakes that recur, and what to try next."""
    from judge.report.practice_text import render_progress

    if attempt is not None:
        past = judge.past_attempt(attempt)
        source = past.source or ""
        if as_json:
            click.echo(judge.to_json(past))
        else:
            # Redirected to a file, it is the source exactly.
            click.echo(inert(source) if sys.stdout.isatty() else source.encode(), nl=False)
            if past.modules:
                remark(inert(f"It also imported {', '.join(past.modules)}, which --json gives."))
        return
    course = judge.progress(problem, problem_set=problem_set, in_list=in_list)
    in_set = f" --set {shell.quote(str(problem_set))}" if problem_set else ""
    present(course, as_json, lambda: render_progress(course, bool(problem), in_set))


def _is_sure(problem: str, problem_set: Path | None) -> bool:
    from judge.api.practising import spoiler_warning

    if not (warning := spoiler_warning(problem, problem_set)):
        return True
    click.echo(f"{warning} Show its answer? [y/N] ", err=True, nl=False)
    try:
        reply = sys.stdin.readline() if sys.stdin else ""
    except OSError:
        # As under nohup, which leaves it open for writing only.
        reply = ""
    if not reply:
        click.echo(err=True)
        raise InputError("There was no reply. Add --yes to see the answer.")
    return reply.strip().lower() in ("y", "yes")


COMMANDS = [hint, solution, progress]
