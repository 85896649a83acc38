"""Which of a student's files is graded for a problem. An unclear choice is never guessed."""

from collections.abc import Mapping
from typing import NamedTuple

from judge.classroom.intake.file_names import ends_with, is_code, was_named
from judge.classroom.intake.layouts import Owner
from judge.classroom.intake.matching import Candidate, is_later


class Choice(NamedTuple):
    # None if a person must decide among the rivals.
    file: Candidate | None
    rivals: tuple[str, ...] = ()
    # Why it outranks other files that fit, if the assignment says so.
    because: str = ""


def choose(
    problem: str, fitting: list[Candidate], unplaced: Mapping[str, Owner], pattern: str | None
) -> Choice:
    """`unplaced` may hold a solution, but were matched to no problem."""
    named = [each for each in fitting if pattern and was_named(each.owner.own_path, pattern)]
    # A starter file that was left as it came does not displace the answer beside it.
    if pattern and named and _define(named) >= _define(fitting):
        unopened = {
            path: owner
            for path, owner in unplaced.items()
            if not is_code(path) or was_named(owner.own_path, pattern)
        }
        because = f"The assignment asks for {pattern} for {problem}."
        return _latest_of(problem, named, unopened)._replace(because=because)
    return _latest_of(problem, fitting, unplaced)


def choose_as_told(problem: str, candidates: list[Candidate], told: str) -> Choice:
    """An override must tell `x.py` from `x (1).py`, so the closest reading of it counts."""
    readings = (
        [each for each in candidates if told in (each.path, each.owner.own_path)],
        [each for each in candidates if is_told(each.path, each.owner, told)],
        [each for each in candidates if was_named(each.owner.own_path, told)],
    )
    if not (files := next(filter(None, readings), None)):
        return Choice(None)
    return _latest_of(problem, files, {})._replace(
        because=f"An override chooses {told} for {problem}."
    )


def is_told(path: str, owner: Owner, told: str) -> bool:
    return ends_with(path, told) or ends_with(owner.own_path, told)


def stand_in_remark(file: Candidate, pattern: str | None) -> str | None:
    if not pattern or was_named(file.owner.own_path, pattern):
        return None
    return f"no answer was found in a file named {pattern}, so {file.owner.own_path} was graded"


def latest(candidates: list[Candidate]) -> list[Candidate]:
    def is_replaced(old: Candidate) -> bool:
        return any(is_later(new.owner, old.owner) for new in candidates)

    return [each for each in candidates if not is_replaced(each)] or candidates


def _latest_of(problem: str, candidates: list[Candidate], unplaced: Mapping[str, Owner]) -> Choice:
    newest = latest(candidates)
    rivals = [each for each in newest if each.defines_it] or newest
    rivals = [each for each in rivals if problem not in each.called] or rivals
    # Earlier work is not graded in place of a later file that could not be placed.
    later = [path for path, owner in unplaced.items() if is_later(owner, rivals[0].owner)]
    if later or len({each.submission.code for each in rivals}) > 1:
        return Choice(None, (*(each.path for each in rivals), *later))
    return Choice(rivals[0])


def _define(candidates: list[Candidate]) -> bool:
    return any(each.defines_it for each in candidates)
