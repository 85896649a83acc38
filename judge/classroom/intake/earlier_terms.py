"""Earlier terms' work, from their downloads or output folders, for comparing a class with."""

import copy
from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec

from judge.classroom.intake.assignment import Assignment
from judge.classroom.intake.download import take_in
from judge.errors import InputError
from judge.storage.encoding import decode_text
from judge.storage.files import read_limited
from judge.submission.reading import OwnModule, Submission

RESULTS_FILE, MAX_RESULTS_BYTES = "results.json", 1 << 30
# By problem, then by student.
Work = dict[str, dict[str, Submission]]


class Term(NamedTuple):
    name: str
    work: Work


class _Work(msgspec.Struct):
    problem: str
    file: str | None = None
    source: str | None = None
    modules: dict[str, str] = {}


class _Student(msgspec.Struct):
    student: str
    work: list[_Work]


class _Results(msgspec.Struct):
    format: Literal[1]
    students: list[_Student]


def read_earlier_terms(
    paths: Sequence[Path], assignment: Assignment, source: Path, out: Path
) -> list[Term]:
    places = {_place(each): each for each in paths}
    names = _names(list(places))
    terms = []
    for (place, path), name in zip(places.items(), names, strict=True):
        download = source.resolve()
        if place == out.resolve() or place.is_relative_to(download) or place in download.parents:
            raise InputError(
                f"The earlier term {path} overlaps this class's download or --out, so students "
                "would be compared with themselves. Keep each term in a folder of its own."
            )
        work = _read(path, assignment, out)
        if not any(work.values()):
            raise InputError(
                f"The earlier term {path} holds no solution to {' or '.join(work)}. "
                "Give the download of this assignment, or the folder that it was graded into."
            )
        terms.append(Term(name, work))
    return terms


def _place(path: Path) -> Path:
    return (path.parent if path.name == RESULTS_FILE else path).resolve()


def _names(places: list[Path]) -> list[str]:
    """The ends of their paths, as far back as it takes to tell them apart."""
    length = 1
    while len({each.parts[-length:] for each in places}) < len(places):
        length += 1
    names = ("/".join(each.parts[-length:]) for each in places)
    # A name that is not UTF-8 could not be written into the results.
    return [each.encode(errors="replace").decode() for each in names]


def _read(path: Path, assignment: Assignment, out: Path) -> Work:
    work: Work = {problem: {} for problem in assignment.problems}
    results = path if path.name == RESULTS_FILE else path / RESULTS_FILE
    if results is path or results.is_file():
        for student in _results(results).students:
            for each in student.work:
                if each.problem in work and each.source:
                    name = (each.file or "").rpartition("/")[2]
                    modules = tuple(OwnModule(*module) for module in each.modules.items())
                    code = Submission(name, each.source, modules=modules)
                    work[each.problem][student.student] = code
        return work
    # This term's overrides name this term's students.
    terms_own = copy.copy(assignment)
    terms_own.overrides = []
    for handin in sorted(take_in(path, terms_own, out, None).handins, key=lambda h: h.student):
        for problem, chosen in handin.chosen.items():
            if not chosen.submission.defect:
                work[problem][handin.student] = chosen.submission
    return work


def _results(path: Path) -> _Results:
    text = decode_text(read_limited(path, MAX_RESULTS_BYTES, "results file"))
    try:
        return msgspec.json.decode(text, type=_Results)
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError(
            f"{path} is damaged, or from a newer release ({error}). "
            "Give that term's download instead."
        ) from None
