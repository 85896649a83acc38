"""The command that opens a debugger."""

import sys
from pathlib import Path
from typing import Any

import click

import judge
from judge.api.judging import attempt_on, chosen_seed, start_engine
from judge.cli.console import StatusLine, say
from judge.cli.options import (
    ANY_PATH,
    policy_option,
    problem_option,
    seed_option,
    set_option,
    weak_sandbox_option,
)
from judge.report.text import paint

WARNING = (
    "The debugger runs this file unconfined, with no sandbox and with all your rights.\n"
    "Debug only code that you trust."
)


@click.command()
@click.argument("file", type=ANY_PATH)
@click.option("--args", metavar="CASE", help="Your own input, in place of the one that fails.")
@click.option(
    *("--input", "input_file"),
    type=ANY_PATH,
    metavar="TEXTFILE",
    help="For a program: its standard input.",
)
@seed_option("0")
@problem_option
@set_option
@policy_option
@weak_sandbox_option
def debug(file: Path, args: str | None, input_file: Path | None, **options: Any) -> None:
    """Open pdb on the smallest failing input. The file runs unconfined."""
    if input_file == Path("-"):
        raise judge.InputError("pdb reads its commands from standard input. Give --input a file.")
    if args is not None and input_file:
        raise judge.InputError("The debugger takes one input. Give --args or --input, not both.")
    seed, policy = chosen_seed(options["seed"]), options["policy"]
    with start_engine(policy, options["allow_weak_sandbox"]) as engine:
        from judge.practice.debugging.session import Session
        from judge.report.debug_text import render_result, render_subject
        from judge.report.verdict_text import render_verdict

        with StatusLine() as status:
            chosen = options["problem"], options["problem_set"]
            attempt = attempt_on(engine, file, *chosen, policy, status)
            say("\n".join(paint(line, "yellow") for line in WARNING.split("\n")) + "\n")
            session = Session(engine, attempt, file, policy, status)
            subject = session.find_subject(seed, args, input_file)
        if isinstance(subject, judge.Report):
            say(f"{render_verdict(subject)}\n\nThere is no call to debug until that is mended.")
            sys.exit(1)
        say(render_subject(subject))
        if result := session.debug(subject):
            say(render_result(result))


COMMANDS = [debug]
