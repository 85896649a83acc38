"""Writes a kit: a problem set for students, with public cases in place of the answers."""

import tempfile
from pathlib import Path

from judge.classroom.exports.kit.contents import KitContents, problem_contents
from judge.classroom.exports.kit.folder import write_folder
from judge.classroom.exports.kit.readme import readme
from judge.classroom.exports.kit.trying import checker_agrees, starter_warnings
from judge.classroom.intake.assignment import Assignment
from judge.classroom.marking.whole_class import answer_warnings
from judge.engine import Engine
from judge.grading.events import Progress
from judge.grading.results import Record
from judge.problem.problem_set import ProblemSet


class KitProblem(Record, frozen=True):
    id: str
    cases: int
    # The set's code and data that the kit holds for its checker.
    checker_files: tuple[str, ...]


class KitExport(Record, frozen=True, kw_only=True):
    format: int = 1
    folder: str
    problems: tuple[KitProblem, ...]
    warnings: tuple[str, ...]


def write_kit(
    engine: Engine,
    out: Path,
    assignment: Assignment,
    options: list[str],
    progress: Progress,
) -> KitExport:
    """`options` are those that a student must add to be judged as in grading."""
    kit = KitContents()
    for name in assignment.problems:
        progress(f"writing the cases of {name}")
        kit.add(problem_contents(engine, assignment, name))
    progress("trying the kit")
    _drop_faulty_checkers(engine, assignment, kit)
    warnings = [warning for each in kit.problems for warning in each.warnings]
    for name, starter in assignment.starters.items():
        warnings += starter_warnings(engine, assignment.problems[name], starter)
    files = {"README.md": readme(assignment, kit, options).encode(), **kit.files()}
    warnings += [*write_folder(out, files), *answer_warnings(assignment)]
    problems = (
        KitProblem(each.spec.id, each.case_count, tuple(sorted(each.checker)))
        for each in kit.problems
    )
    return KitExport(folder=str(out), problems=tuple(problems), warnings=tuple(warnings))


def _drop_faulty_checkers(engine: Engine, assignment: Assignment, kit: KitContents) -> None:
    """Reading the code cannot show all that a checker needs, so its copy is also run."""
    if not (with_checkers := [each for each in kit.problems if each.checker]):
        return
    with tempfile.TemporaryDirectory() as scratch:
        write_folder(Path(scratch), kit.files())
        copies = ProblemSet(Path(scratch), engine.sandbox.cache)
        for each in with_checkers:
            name = each.spec.id
            if not checker_agrees(engine, assignment.problems[name], copies.get(name)):
                each.drop_checker("does not work without the rest of the set")
