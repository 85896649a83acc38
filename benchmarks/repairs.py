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
# No search or proof of a repair uses these.
OTHER_SEEDS = (101, 202)


@dataclass(frozen=True)
class Attempt:
    file: Path
    report: judge.Report
    # Of the search and its proofs, or None if there was no search.
    seconds: float | None
    is_false: bool

    @property
    def is_helped(self) -> bool:
        return bool(self.report.repair or self.report.slips or self.report.diagnosis)


def goals(folder: Path, rounds: int) -> Iterator[Goal]:
    yield from _goals([_attempt(each, folder) for each in _files(FAULTY / "held_out")])


def _files(folder: Path) -> list[Path]:
    return sorted(folder.rglob("*__*.py"))


def _attempt(file: Path, scratch: Path) -> Attempt:
    problem, started = file.name.partition("__")[0], []

    def progress(status: str) -> None:
        if status.startswith("looking for the line"):
            started.append(time.perf_counter())

    report = judge.submit(file, problem, record=False, progress=progress)
    seconds = time.perf_counter() - started[0] if started else None
    is_false = False
    if report.repair:
        repaired = scratch / "repaired.py"
        repaired.write_text(patched(read_submission(file).source, report.repair.patch), "utf-8")
        verdicts = (judge.submit(repaired, problem, seed=s, record=False) for s in OTHER_SEEDS)
        is_false = not all(each.accepted for each in verdicts)
    return Attempt(file, report, seconds, is_false)


def _goals(attempts: list[Attempt]) -> Iterator[Goal]:
    failing = [each for each in attempts if not each.report.accepted]
    repaired = [each for each in failing if each.report.repair]
    unhelped = sum(not each.is_helped for each in failing)
    whole = "faulty solutions", len(failing)
    yield Goal("Without a repair", len(failing) - len(repaired), *whole, 0.35, "")
    yield Goal("Without a repair, a slip or a diagnosis", unhelped, *whole, 0.15, "")
    if repaired:
        false = sum(each.is_false for each in repaired)
        yield Goal("False repairs", false, "repairs", len(repaired), 0, "")
    for name, some, allowed in (
        ("Median search that finds a repair", repaired, 1.5),
        ("Median search", failing, 1.5),
        ("Median search that finds none", [each for each in failing if not each.report.repair], 3),
    ):
        if seconds := [each.seconds for each in some if each.seconds]:
            yield Goal(name, statistics.median(seconds), "allowed", allowed, 1)


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(folder: Path) -> None:
    attempts = []
    with tempfile.TemporaryDirectory() as scratch:
        for file in _files(folder):
            attempts.append(found := _attempt(file, Path(scratch)))
            report = found.report
            fields = (
                file.relative_to(folder),
                report.verdict,
                f"{found.seconds or 0:.2f}",
                "FALSE" if found.is_false else report.repair.lines if report.repair else "",
                " ".join(each.id for each in report.slips),
                report.diagnosis.id if report.diagnosis else "",
            )
            click.echo("\t".join(map(str, fields)))
    click.echo("\n".join([HEADER, *(each.row() for each in _goals(attempts))]))


if __name__ == "__main__":
    main()
