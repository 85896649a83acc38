"""python -m benchmarks [PART ...] prints a Markdown table."""

import compileall
import os
import tempfile
from pathlib import Path

import click

from benchmarks import (
    against_peers,
    catalogue,
    classroom,
    feedback,
    portable,
    repairs,
    sandbox_cost,
    shapes,
    similarity,
    starting,
    submitting,
    wasm,
    workspace,
)
from benchmarks.timing import HEADER, REFERENCE

PARTS = {
    "sandbox": sandbox_cost.goals,
    "peers": against_peers.goals,
    "start": starting.goals,
    "submit": submitting.goals,
    "portable": portable.goals,
    "catalogue": catalogue.goals,
    "feedback": feedback.goals,
    "repairs": repairs.goals,
    "class": classroom.goals,
    "similarity": similarity.goals,
    "shapes": shapes.goals,
    "wasm": wasm.goals,
    "workspace": workspace.goals,
}


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
@click.option("--rounds", default=5, show_default=True)
def main(parts: tuple[str, ...], rounds: int) -> None:
    # As an install leaves it.
    compileall.compile_dir(REFERENCE.parent / "judge", quiet=1)
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["JUDGE_HOME"] = scratch
        click.echo(HEADER)
        for part in parts or PARTS:
            for goal in PARTS[part](Path(scratch), rounds):
                click.echo(goal.row())


main()
