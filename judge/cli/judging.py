"""Commands that judge a solution."""

from __future__ import annotations

import functools
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn

import click

import judge
from judge.api.judging import attempt_on, chosen_seed, start_engine
from judge.cli.console import StatusLine, present, say
from judge.cli.options import ANY_PATH, seed_option, solution_options

if TYPE_CHECKING:
    from judge.practice.attempt import Attempt

file_argument = click.argument("file", type=ANY_PATH)
watch_option = click.option("--watch", is_flag=True, help="Do it again whenever the file is saved.")


@click.command()
@file_argument
@click.option("--args", metavar="CASE", help='A case of your own, such as "x = 1, y = 2".')
@click.option("--keep", is_flag=True, help="Keep the case of --args, to run first from now on.")
@click.option("--cases", type=ANY_PATH, metavar="FILE", help="A file of your own cases.")
@click.option(
    *("--input", "input_file"),
    type=ANY_PATH,
    metavar="TEXTFILE",
    help="For a program: its standard input, or - for the judge's own.",
)
@watch_option
@solution_options
def run(file: Path, watch: bool, as_json: bool, **options: Any) -> None:
    """Try a solution on the examples, or on your own cases."""
    own_files = [options["cases"], options["input_file"]]
    if watch and options["input_file"] == Path("-"):
        raise judge.InputError("--watch cannot read standard input again. Give --input a file.")
    if options["keep"] and options["args"] is None:
        raise judge.InputError("--keep has no case to keep. Give one with --args.")

    def once(attempt: Attempt, status: StatusLine) -> judge.Report:
        # Here, it loads while the fork server still does.
        from msgspec.structs import replace

        from judge.report.verdict_text import render_run

        notes = attempt.keep(options["args"]) if options["keep"] else ()
        report = attempt.run(options["args"], *own_files)
        report = replace(report, notes=report.notes + notes)
        status.clear()
        present(report, as_json, lambda: render_run(report, _rerun_command(file, options)))
        return report

    _judge(once, file, options, [file, *filter(None, own_files)] if watch else [])


@click.command()
@file_argument
@seed_option("0")
@click.option("--growth", is_flag=True, help="Also measure how its time grows with the input.")
@click.option("--fix", is_flag=True, help="Show the patch, if a small change makes it pass.")
@watch_option
@solution_options
def submit(file: Path, watch: bool, as_json: bool, **options: Any) -> None:
    """Judge a solution on all cases."""
    _judge(
        functools.partial(_submit_once, file, as_json, options),
        file,
        options,
        [file] if watch else [],
    )


@click.command()
@file_argument
@click.option("--seconds", default=10.0, show_default=True, help="How long to go on trying.")
@seed_option("random")
@solution_options
def stress(file: Path, as_json: bool, **options: Any) -> None:
    """Try fresh random cases until one fails."""
    with StatusLine() as status:
        report = judge.stress(file, progress=status, **options)
    from judge.report.verdict_text import render_submit

    present(report, as_json, lambda: render_submit(report, _rerun_command(file, options)))
    sys.exit(_exit_status(report))


def _submit_once(
    file: Path, as_json: bool, options: dict[str, Any], attempt: Attempt, status: StatusLine
) -> judge.Report:
    shown_early = False

    def show_early(report: judge.Report) -> None:
        from judge.report.verdict_text import render_verdict

        nonlocal shown_early
        shown_early = True
        status.clear()
        say(render_verdict(report) + "\n")

    early = None if as_json else show_early
    report = attempt.record(attempt.submit(chosen_seed(options["seed"]), options["growth"], early))
    status.clear()
    if options["fix"] and report.repair:
        attempt.note_fix_seen()
    from judge.report.verdict_text import render_advice, render_submit

    render = render_advice if shown_early else render_submit
    present(report, as_json, lambda: render(report, _rerun_command(file, options), options["fix"]))
    if options["fix"] and report.public_only and not report.accepted and not as_json:
        say("\nThere is no patch: it takes the model answer to vouch for one, and a kit has none.")
    if report.accepted and attempt.was_in_interview and not as_json:
        skip = " --skip" * report.is_unchecked
        say(f"\nThe interview goes on with `judge interview{skip}`.")
    return report


def _judge(
    action: Callable[[Attempt, StatusLine], judge.Report],
    file: Path,
    options: dict[str, Any],
    watched: list[Path],
) -> NoReturn:
    """Once, or at each save. One engine serves them all, so later ones start warm."""
    policy = options["policy"]
    status = StatusLine()
    with start_engine(policy, options["allow_weak_sandbox"], progress=status) as engine:

        def once() -> judge.Report:
            with status:
                chosen = options["problem"], options["problem_set"]
                return action(attempt_on(engine, file, *chosen, policy, status), status)

        if watched:
            from judge.cli.watching import watch

            watch(watched, once)
        sys.exit(_exit_status(once()))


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


COMMANDS = [run, submit, stress]
