"""A program's cases from files: `NAME.in`, with the answer in `NAME.ans` or `NAME.out`."""

import re
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import NoReturn

from msgspec import UNSET

from judge.errors import LocatedError
from judge.problem.problem_set import Problem
from judge.problem.signature import INPUT
from judge.problem.spec import Group, WrittenCase
from judge.problem.yaml_nodes import parse_yaml
from judge.storage.encoding import decode_text
from judge.storage.files import read_limited

ANSWER_SUFFIXES = (".ans", ".out")
MAX_FILE_BYTES = 64 << 20


def cases_in_files(problem: Problem, group: Group) -> list[WrittenCase]:
    """Each is named after its file. Raises InputError."""
    return [
        WrittenCase(
            {INPUT: _text_of(given)},
            given.relative_to(problem.folder).as_posix(),
            _text_of(answer) if answer else UNSET,
        )
        for given, answer in _pairs(problem, group)
    ]


def case_files(problem: Problem) -> list[Path]:
    """Every input and answer that a group reads. Raises InputError."""
    pairs = (pair for group in problem.spec.groups for pair in _pairs(problem, group))
    return [file for pair in pairs for file in pair if file]


def _pairs(problem: Problem, group: Group) -> list[tuple[Path, Path | None]]:
    if (pattern := group.files) is None:
        return []
    folder = problem.folder
    forms = PurePosixPath(pattern), PureWindowsPath(pattern)
    if any(form.anchor or ".." in form.parts for form in forms):
        _fail(problem, group, f"`{pattern}` leads out of {folder}. Move the files into it")
    try:
        found = [path for path in folder.glob(pattern) if _is_an_input(path)]
    except (ValueError, IndexError, AttributeError):
        _fail(problem, group, f'`{pattern}` is no pattern. Write one such as "cases/*.in"')
    if not found:
        cause = f"`{pattern}` matches no input in {folder}. Add the files, or correct the pattern"
        _fail(problem, group, cause)
    pairs = [(path, _answer_beside(path)) for path in sorted(found, key=_in_natural_order)]
    for file in (file for pair in pairs for file in pair if file):
        if not file.resolve().is_relative_to(folder.resolve()):
            _fail(problem, group, f"{file} is a link that leads out of {folder}. Copy it there")
    return pairs


def _is_an_input(path: Path) -> bool:
    return path.is_file() and path.suffix not in ANSWER_SUFFIXES and not path.name.startswith(".")


def _answer_beside(given: Path) -> Path | None:
    return next(filter(Path.is_file, map(given.with_suffix, ANSWER_SUFFIXES)), None)


def _in_natural_order(path: Path) -> tuple[list[str | int], str]:
    """2.in comes before 10.in."""
    parts = re.split(r"([0-9]+)", path.as_posix())
    return [int(part) if at % 2 else part for at, part in enumerate(parts)], path.as_posix()


def _text_of(file: Path) -> str:
    data = read_limited(file, MAX_FILE_BYTES, "case")
    return decode_text(data) if data else ""


def _fail(problem: Problem, group: Group, cause: str) -> NoReturn:
    at = [each.name for each in problem.spec.groups].index(group.name)
    nodes = parse_yaml(problem.spec_path, problem.spec_path.read_bytes())
    raise LocatedError(problem.spec_path, nodes.line_of("groups", at, "files"), f"{cause}.")
