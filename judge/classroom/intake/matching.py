"""Which problems a student's file is for, and which of several files is the latest."""

import contextlib
import re
from collections import Counter
from typing import NamedTuple

from judge.classroom.intake.archives import Unreadable
from judge.classroom.intake.layouts import Owner
from judge.errors import InputError
from judge.problem.detection import matching_problems, problems_defined_in
from judge.problem.problem_set import Problem, ProblemSet
from judge.submission.reading import Submission

# How course systems and browsers tell a later copy of a file from the first.
COPY_NUMBER = re.compile(r"(?:-(\d{1,4})| ?\((\d{1,4})\))(?=(\.\w+)+$)")


class Candidate(NamedTuple):
    path: str
    owner: Owner
    submission: Submission
    problems: tuple[str, ...]
    # A file that defines the function outranks one that is only named for the problem.
    defines_it: bool


def matched(path: str, owner: Owner, submission: Submission, problems: list[Problem]) -> Candidate:
    """One file may answer several problems. Its name decides among those that share a function."""
    defined = problems_defined_in(problems, submission.source)
    uses = Counter(name for each in defined for name in set(each.spec.signature.entry_names))
    alike = [
        each for each in defined if any(uses[name] > 1 for name in each.spec.signature.entry_names)
    ]
    found = [each for each in defined if each not in alike]
    if alike or not defined:
        found += _named(owner, submission, alike or problems)
    ids = tuple(each.spec.id for each in found)
    return Candidate(path, owner, submission, ids, bool(defined))


def _named(owner: Owner, submission: Submission, problems: list[Problem]) -> list[Problem]:
    found = matching_problems(problems, submission.name, submission.source)
    if len(found) != 1:
        found = matching_problems(found or problems, owner.own_path, "") or found
    if len(found) > 1:
        raise Unreadable(f"could be for {' or '.join(each.spec.id for each in found)}")
    return found


def is_for_any(problem_set: ProblemSet, submission: Submission) -> bool:
    for path in problem_set.spec_paths:
        # A broken spec that this assignment does not use must not stop the class.
        with contextlib.suppress(InputError):
            if problems_defined_in([problem_set.load(path)], submission.source):
                return True
    return False


def is_later(new: Owner, old: Owner) -> bool:
    """Copy numbers count only where uploads are numbered: elsewhere `part-2.py` may be no copy."""
    if new.upload and old.upload and _uploaded_as(new)[0] == _uploaded_as(old)[0]:
        return _recency(new) > _recency(old)
    return new.attempt > old.attempt and new.upload >= old.upload


def _recency(owner: Owner) -> tuple[int, int, bool]:
    # One upload may be in two downloads, and marked late in only one of them.
    return owner.upload, _uploaded_as(owner)[1], not owner.late


def _uploaded_as(owner: Owner) -> tuple[str, int]:
    """The upload's name without its copy number, and that number."""
    name = owner.own_path.partition("/")[0]
    number = COPY_NUMBER.search(name)
    return COPY_NUMBER.sub("", name, count=1), int(number[1] or number[2]) if number else 0
