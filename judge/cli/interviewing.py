"""The command for mock interviews."""

import sys
from pathlib import Path
from typing import Literal

import click

import judge
from judge import shell
from judge.cli.console import StatusLine, present, remark, wants_colour
from judge.cli.options import json_option, set_option

Action = Literal["go", "answer", "skip", "end", "debrief"]


@click.command()
@click.option(
    "--minutes", type=int, default=45, show_default=True, help="How long a new one lasts."
)
@click.option("--complexity", metavar="BOUND", help="Your accepted solution's time, such as O(n).")
@click.option("--space", metavar="BOUND", help="With --complexity: its space.")
@click.option("--skip", is_flag=True, help="Leave this problem, and go on to the next.")
@click.option("--end", is_flag=True, help="End the interview now, and show the debrief.")
@click.option("--debrief", is_flag=True, help="Show the last debrief again.")
@set_option
@json_option
def interview(
    minutes: int,
    complexity: str | None,
    space: str | None,
    problem_set: Path | None,
    as_json: bool,
    **flags: bool,
) -> None:
    """Begin a timed mock interview, or go on with it.

    Topics, hints, lessons and fixes are withheld until its debrief. At a terminal it is a
    conversation. Otherwise each call takes one step, and says what to do next.
    """
    from judge.report.interview_text import render_step

    action = _action(complexity, space, flags)
    with StatusLine() as status:
        status("the interviewer is thinking")
        state = judge.interview(
            action,
            minutes=minutes,
            time=complexity or "",
            space=space or "",
            problem_set=problem_set,
        )
    source = click.get_current_context().get_parameter_source("minutes")
    if source is not click.core.ParameterSource.DEFAULT and state.minutes != minutes:
        remark("--minutes applies to a new interview, and this one had begun.")
    in_set = f" --set {shell.quote(str(problem_set))}" if problem_set else ""
    is_attended = bool(sys.stdin) and sys.stdin.isatty() and sys.stdout.isatty()
    if is_attended and action == "go" and not as_json:
        from judge.cli.conversation import converse

        converse(state, problem_set, in_set)
    else:
        present(state, as_json, lambda: render_step(state, in_set, wants_colour(sys.stdout)))


def _action(complexity: str | None, space: str | None, flags: dict[str, bool]) -> Action:
    if space is not None and complexity is None:
        raise judge.InputError("--space goes with --complexity, which states the time. Give both.")
    given = {"answer": complexity is not None, **flags}
    actions: tuple[Action, ...] = ("answer", "skip", "end", "debrief")
    chosen = [each for each in actions if given[each]]
    if chosen[1:]:
        raise judge.InputError("Give only one of --complexity, --skip, --end and --debrief.")
    return chosen[0] if chosen else "go"


COMMANDS = [interview]
