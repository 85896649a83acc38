"""How many faulty solutions get a repair, how soon, and whether any repair is false.

`python -m benchmarks.repairs FOLDER` lists each `PROBLEM__N.py` below a folder.
"""

import statistics
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import click

import judge
from benchmarks.timing import HEADER, Goal
from judge.feedback.repair.patches import patched
from judge.submission.reading import read_submission

FAULTY = Path(__file__).parent / "faulty"
# No search or proof of a repair uses it.
OTHER_SEED = 101


@dataclass(frozen=True)
class Attempt:
    file: Path
    report: judge.Report
    # Of the search and its proofs, or None if there was no search.
    seconds: float | None

    @property
    def is_helped(self) -> bool:
        return bool(self.report.repair or self.report.slips or self.report.diagnosis)


def goals(folder: Path, rounds: int) -> Iterator[Goal]:
    yield from _goals(FAULTY / "held_out", folder)


def _goals(folder: Path, scratch: Path, listed: bool = False) -> Iterator[Goal]:
    """Each is submitted twice: the first time, its problem's cases may still have to be made."""
    files = sorted(folder.rglob("*__*.py"))
    twice = [(_attempt(each, listed), _attempt(each)) for each in files]
    failing = [each for each, _ in twice if not each.report.accepted]
    again = [each for _, each in twice]
    repaired = [each for each in failing if each.report.repair]
    whole = "faulty solutions", len(failing)
    yield Goal("Without a repair", len(failing) - len(repaired), *whole, 0.35, "")
    unhelped = sum(not each.is_helped for each in failing)
    yield Goal("Without a repair, a slip or a diagnosis", unhelped, *whole, 0.15, "")
    changed = sum(one.report.repair != other.report.repair for one, other in twice)
    yield Goal("Another outcome the second time", changed, *whole, 0, "")
    for name, some, allowed in (
        ("Median repair", [each for each in again if each.report.repair], 1.5),
        ("Median repair, the first time", repaired, 1.5),
        ("Median search that finds none", [each for each in again if not each.report.repair], 3),
    ):
        if seconds := [each.seconds for each in some if each.seconds]:
            yield Goal(name, statistics.median(seconds), "allowed", allowed, 1)
    if repaired:
        false = sum(_is_false(each, scratch) for each in repaired)
        yield Goal("False repairs", false, "repairs", len(repaired), 0, "")


def _attempt(file: Path, listed: bool = False) -> Attempt:
    started = []

    def progress(status: str) -> None:
        if status == "looking for the line":
            started.append(time.perf_counter())

    report = judge.submit(file, file.name.partition("__")[0], record=False, progress=progress)
    seconds = time.perf_counter() - started[0] if started else None
    if listed:
        lines = report.repair.lines if report.repair else ""
        names = [each.id for each in (*report.slips, report.diagnosis) if each]
        click.echo(f"{file}\t{report.verdict}\t{seconds or 0:.2f}\t{lines}\t{' '.join(names)}")
    return Attempt(file, report, seconds)


def _is_false(attempt: Attempt, scratch: Path) -> bool:
    report, file = attempt.report, scratch / "repaired.py"
    assert report.repair
    file.write_text(patched(read_submission(attempt.file).source, report.repair.patch), "utf-8")
    return not judge.submit(file, report.problem, seed=OTHER_SEED, record=False).accepted


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        for number, goal in enumerate(_goals(folder, Path(scratch), listed=True)):
            click.echo(f"{HEADER}\n" * (not number) + goal.row())


if __name__ == "__main__":
    main()
