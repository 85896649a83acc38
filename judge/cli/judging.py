"""Commands that judge a solution."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Any

import click

import judge
from judge.cli.console import StatusLine, present
from judge.cli.options import ANY_PATH, seed_option, solution_options

file_argument = click.argument("file", type=ANY_PATH)


@click.command()
@file_argument
@click.option("--args", metavar="JSON", help='One case of your own, such as \'{"x": 1, "y": 2}\'.')
@click.option("--cases", type=ANY_PATH, metavar="FILE.jsonl", help="Your own cases, one a line.")
@solution_options
def run(file: Path, as_json: bool, **options: Any) -> None:
    """Try a solution on the examples, or on your own cases."""
    with StatusLine() as status:
        report = judge.run(file, progress=status, **options)
    from judge.report.verdict_text import render_run

    present(report, as_json, lambda: render_run(report))
    sys.exit(_exit_status(report))


@click.command()
@file_argument
@seed_option("0")
@solution_options
def submit(file: Path, as_json: bool, **options: Any) -> None:
    """Judge a solution on all cases."""
    with StatusLine() as status:
        report = judge.submit(file, progress=status, **options)
    from judge.report.verdict_text import render_submit

    present(report, as_json, lambda: render_submit(report, _rerun_command(file, options)))
    sys.exit(_exit_status(report))


def _exit_status(report: judge.Report) -> int:
    if report.verdict is judge.Verdict.JUDGE_ERROR:
        return judge.JudgeError.exit_status
    return 0 if report.accepted else 1


def _rerun_command(file: Path, options: dict[str, Any]) -> list[str]:
    command = ["judge", "run", f"./{file}" if str(file).startswith("-") else str(file)]
    command += ["-p", options["problem"]] if options["problem"] else []
    command += ["--set", str(options["problem_set"])] if options["problem_set"] else []
    command += [] if options["policy"] else ["--policy", "off"]
    return command + (["--allow-weak-sandbox"] if options["allow_weak_sandbox"] else [])


COMMANDS = [run, submit]
