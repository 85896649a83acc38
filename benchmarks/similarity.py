"""Similarity: how well it ranks disguised copies, beside Dolos, and what it costs."""

import functools
import json
import os
import shutil
import statistics
from collections.abc import Iterator
from pathlib import Path

import yaml
from msgspec.structs import replace

import judge
from benchmarks.timing import REFERENCE, Goal, output_of, wall_seconds
from judge.api.judging import start_engine
from judge.classroom.intake.assignment import Assignment, load_assignment
from judge.classroom.intake.download import take_in
from judge.classroom.intake.handins import HandIn
from judge.classroom.marking.class_run import ClassRun
from judge.classroom.marking.local import judge_locally
from judge.classroom.marking.similarity.of_class import Similarity
from judge.classroom.marking.store import open_store
from judge.classroom.records import ClassResults
from judge.engine import Engine
from judge.grading.events import ignore
from judge.launch import usable_cores
from judge.report.class_files import class_files
from judge.sandbox.slots import Slots
from judge.storage.cache import Cache

COPIED = Path(__file__).parent / "copied"
# Each class is named after its problem.
CLASSES = ("spreading-rot", "course-schedule-ii", "sliding-puzzle", "design-twitter")
DOLOS_SETTINGS: dict[str, dict[str, float]] = {
    "Dolos": {},
    # The best of four that were tried on the first class.
    "Dolos, tuned": {"kgramLength": 12, "kgramsInWindow": 4},
}
STUDENTS, CORES = 3000, 2
COMPILED_SAMPLE, GRADED_SAMPLE = 200, 40
Scores = list[tuple[str, str, float]]


def goals(folder: Path, rounds: int, students: int = STUDENTS) -> Iterator[Goal]:
    """A class is graded once, whatever the rounds."""
    for name in CLASSES:
        yield from ranking_goals(folder, name)
    yield from cost_goals(folder, students)


def ranking_goals(folder: Path, name: str) -> Iterator[Goal]:
    files = sorted((COPIED / name).glob("*.py"))
    copies = sum(each.stem.endswith("-copy") for each in files)
    results = _grade(COPIED / name, folder / f"{name}-out", name, folder)
    ours = [(*each.students, each.score) for each in results.similar]
    peers = {peer: _dolos(files, settings) for peer, settings in DOLOS_SETTINGS.items()}
    title, missed = f"Copies not above every innocent pair, {name}", _not_above_all(ours, copies)
    yield Goal(title, missed, "copies", copies, 0.1, "")
    for peer, scores in peers.items():
        yield Goal(title, missed, peer, _not_above_all(scores, copies) if scores else None, 1, "")
    title, missed = f"Copies not among the first {copies} pairs, {name}", _not_first(ours, copies)
    for peer, scores in peers.items():
        yield Goal(title, missed, peer, _not_first(scores, copies) if scores else None, None, "")
    innocent = sum(not _is_copy(one, other) for one, other, _ in ours)
    yield Goal(f"Innocent pairs listed, {name}", innocent, "pairs listed", len(ours), None, "")
    unlisted = copies - (len(ours) - innocent)
    yield Goal(f"Copies not listed, {name}", unlisted, "copies", copies, None, "")


def _is_copy(one: str, other: str) -> bool:
    return one.removesuffix("-copy") == other.removesuffix("-copy")


def _not_above_all(scores: Scores, copies: int) -> int:
    best = max((score for one, other, score in scores if not _is_copy(one, other)), default=0)
    return copies - sum(score > best for one, other, score in scores if _is_copy(one, other))


def _not_first(scores: Scores, copies: int) -> int:
    """A tie counts against the copy."""
    ranked = sorted((-score, _is_copy(one, other)) for one, other, score in scores)
    return copies - sum(is_copy for _, is_copy in ranked[:copies])


def _dolos(files: list[Path], settings: dict[str, float]) -> Scores | None:
    if not (installed := os.environ.get("JUDGE_DOLOS")):
        return None
    script, place = Path(__file__).with_name("dolos.mjs"), Path(installed).resolve()
    pairs = json.loads(output_of("node", script, place, json.dumps(settings), *files))
    return [(Path(one).stem, Path(other).stem, score) for one, other, score in pairs]


def cost_goals(folder: Path, students: int) -> Iterator[Goal]:
    problem, out = CLASSES[0], folder / "large-out"
    download = _write_class(folder / "large-class", students)
    graded: list[ClassResults] = []
    grading = wall_seconds(lambda: graded.append(_grade(download, out, problem, folder)))
    assignment = load_assignment(None, [problem], folder / problem, Cache())
    handins = take_in(download, assignment, out, "plain").handins
    with start_engine() as engine:
        extracting = _extraction_seconds(engine, assignment, handins) * students / _cores()
        comparing = _comparison_seconds(engine, assignment, handins, out)
    without = replace(graded[0], similar=(), comparisons=())
    specs = {problem: assignment.problems[problem].spec}
    with_section, plain = (
        wall_seconds(class_files(each, specs, [], out)["index.html"])
        for each in (graded[0], without)
    )
    spent = extracting + comparing + max(0, with_section - plain)
    title, in_full = (
        f"Similarity for {students:,} students",
        students * _seconds_each(folder, problem),
    )
    yield Goal(title, spent, "grading them on every case, from a sample", in_full, 0.1)
    yield Goal(title, spent, "grading them on the listed cases alone", grading, 0.1)
    yield Goal("Of that, taking features in the sandbox", extracting, "the same", grading, None)
    yield Goal("Of that, ranking and marking", comparing, "the same", grading, None)


def _seconds_each(folder: Path, problem: str) -> float:
    """On the problem as it ships. A first student pays for starting, and for making the cases."""

    def seconds(students: int) -> float:
        download = _write_class(folder / f"sample-of-{students}", students)
        out = folder / "sample-out"
        return wall_seconds(
            lambda: judge.grade(download, out, problems=problem, layout="plain", jobs=_cores())
        )

    seconds(1)
    starting = seconds(2)
    return (seconds(3 + GRADED_SAMPLE) - starting) / GRADED_SAMPLE


def _extraction_seconds(engine: Engine, assignment: Assignment, handins: list[HandIn]) -> float:
    """What compiling one file gains, with a supervisor of its own as in grading."""
    ((name, problem),) = assignment.problems.items()
    with engine.context(problem) as context:

        def compiling(handin: HandIn, fingerprint: bool) -> float:
            source = handin.chosen[name].submission
            with Slots(engine.sandbox) as slots, slots.borrow() as slot:
                return wall_seconds(
                    lambda: context.program(slot, source, policy=True, fingerprint=fingerprint)
                )

        sample = handins[:: max(1, len(handins) // COMPILED_SAMPLE)]
        return statistics.mean(compiling(each, True) - compiling(each, False) for each in sample)


def _comparison_seconds(
    engine: Engine, assignment: Assignment, handins: list[HandIn], out: Path
) -> float:
    with open_store(out) as store:
        # Every result is stored by now, so nothing is left to judge.
        run = ClassRun(assignment, store, policy=True, backends=[engine.sandbox.backend.name])
        findings = run.run(handins, functools.partial(judge_locally, engine), ignore)

    def compare() -> None:
        similarity = Similarity(engine, assignment, handins, ())
        for problem, judged in findings.items():
            similarity.compare(problem, judged)
        if not (similarity.pairs() and list(similarity.comparisons())):
            raise RuntimeError("No pair was found in a class of copies.")

    return wall_seconds(compare)


def _write_class(download: Path, students: int) -> Path:
    """The first class's solutions in turn, each with code of its own that the answer needs."""
    download.mkdir()
    sources = [each.read_text("utf-8") for each in sorted((COPIED / CLASSES[0]).glob("???.py"))]
    for number in range(students):
        source = sources[number % len(sources)]
        inner = "Solution().orangesRotting" if "class Solution" in source else "spreading_rot"
        inner, source = (
            each.replace("spreading_rot", "inner").replace("orangesRotting", "inner")
            for each in (inner, source)
        )
        (download / f"s{number}.py").write_text(
            f"{source}\n\ndef spreading_rot(grid):\n"
            f"    if len(grid) * {number + 2} + len(grid[0]) < {-number}:\n"
            f"        return {number}\n"
            f"    return {inner}(grid)\n",
            encoding="utf-8",
        )
    return download


def _grade(download: Path, out: Path, problem: str, folder: Path) -> ClassResults:
    root = _write_quick_set(folder / problem, problem)
    return judge.grade(
        download, out, problems=problem, problem_set=root, layout="plain", jobs=_cores()
    )


def _write_quick_set(root: Path, problem: str) -> Path:
    """The problem with only its listed cases. Quicker grading leaves similarity a larger share."""
    written = (REFERENCE.parent / "problems" / f"{problem}.yaml").read_text(encoding="utf-8")
    spec = yaml.safe_load(written)
    spec["groups"] = [each for each in spec["groups"] if "generator" not in each]
    spec["lesson"].pop("follow_ups", None)
    (root / "problems").mkdir(parents=True, exist_ok=True)
    (root / "problems" / f"{problem}.yaml").write_text(yaml.safe_dump(spec), encoding="utf-8")
    shutil.copytree(REFERENCE, root / "reference", dirs_exist_ok=True)
    return root


def _cores() -> int:
    return min(CORES, usable_cores())
