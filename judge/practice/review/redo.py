"""Solving a problem again, from a fresh starter beside the old solution."""

import os
from pathlib import Path

from judge.errors import InputError
from judge.grading.results import Record
from judge.practice.course import status_of
from judge.practice.fresh_file import write_fresh_file
from judge.practice.history import History
from judge.practice.review.sittings import entries_by_problem, open_redo
from judge.problem.problem_set import Problem
from judge.problem.starter import starter_of


class Redo(Record, frozen=True, kw_only=True):
    format: int = 1
    problem: str
    file: str
    # Whether it was under way already, so that nothing was written.
    resumed: bool


def begin_redo(problem: Problem, history: History, folder: Path) -> Redo:
    spec = problem.spec
    if status_of(spec.id, history.attempts()) != "solved":
        raise InputError(
            f"{spec.id} is not solved yet, so there is nothing to review. "
            f"Begin it with `judge start {spec.id}`."
        )
    if file := redo_under_way(spec.id, history, folder):
        return Redo(problem=spec.id, file=str(file), resumed=True)
    file = write_fresh_file(folder, spec.id, "redo", starter_of(problem))
    history.note(spec.id, "redo", str(file.resolve()))
    return Redo(problem=spec.id, file=str(file), resumed=False)


def redo_under_way(problem: str, history: History, folder: Path) -> Path | None:
    """Its file, if that is still in the folder."""
    redo = open_redo(entries_by_problem(history).get(problem, []))
    if redo and Path(redo.detail).parent == folder.resolve() and os.path.isfile(redo.detail):
        return folder / Path(redo.detail).name
    return None
