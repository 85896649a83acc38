"""Commands for problem authors."""

import json
import os
import sys
from pathlib import Path
from typing import Any

import click

import judge
from judge import shell
from judge.authoring.kinds import SAMPLES
from judge.cli.console import StatusLine, present, say
from judge.cli.options import ANY_PATH, json_option, seed_option
from judge.report.text import paint
from judge.storage.files import new_folder, overwrite


@click.command()
@click.argument("problem", metavar="ID")
@click.option(
    "--set",
    "problem_set",
    type=ANY_PATH,
    default=".",
    metavar="DIR",
    help="By default, this folder.",
)
@click.option(
    "--kind",
    type=click.Choice(["function", *SAMPLES]),
    default="function",
    help="The problem's shape.",
)
@json_option
def new(problem: str, problem_set: Path, kind: str, as_json: bool) -> None:
    """Write a small working problem, and its set if need be."""
    files = [str(path) for path in judge.new(problem, problem_set, kind=kind)]
    command = shell.join(["judge", "verify", str(problem_set), "--problem", problem])
    lines = [*(f"Wrote {file}" for file in files), "", f"Make it your own, then: {command}"]
    present({"files": files}, as_json, lambda: paint("\n".join(lines)))


@click.command()
def schema() -> None:
    """Print the JSON Schema of a spec, for editors."""
    say(json.dumps(judge.schema(), indent=2))


@click.command()
@click.argument("folder", metavar="[DIR]", type=ANY_PATH, required=False)
@click.option("--set", "problem_set", type=ANY_PATH, metavar="DIR", help="The same as DIR.")
@click.option("--problem", "-p", metavar="ID", help="Check only this problem.")
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--pedantic", is_flag=True, help="Fail on warnings and advice too.")
@click.option("--fix", is_flag=True, help="First write gap cases and a time limit into the spec.")
@click.option("--fresh", is_flag=True, help="Check even what passed before and has not changed.")
@click.option("--shard", metavar="K/N", help="Check only the Kth of N parts of the set.")
@seed_option("0")
@click.option("--junit", type=ANY_PATH, metavar="FILE", help="Also write JUnit XML there.")
@json_option
def verify(
    folder: Path | None,
    problem_set: Path | None,
    junit: Path | None,
    as_json: bool,
    **options: Any,
) -> None:
    """Check that a set's problems are sound, and their tests strong."""
    from judge.report.verification_ci import github_annotations, junit_xml
    from judge.report.verification_text import render_verification

    if folder and problem_set:
        raise click.UsageError("Give the set as DIR or with --set, not both.")
    with StatusLine() as status:
        result = judge.verify(folder or problem_set or ".", progress=status, **options)
    present(result, as_json, lambda: render_verification(result))
    if os.environ.get("GITHUB_ACTIONS") == "true":
        # The runner reads both streams, and this one leaves the JSON whole.
        for annotation in github_annotations(result):
            click.echo(annotation, err=True)
    if junit:
        with new_folder(junit.parent):
            overwrite(junit, junit_xml(result))
    sys.exit(0 if result.ok else 1)


COMMANDS = [new, verify, schema]
