"""Which problems a student's file is for, and which of several files is the latest."""

from collections import Counter
from typing import NamedTuple

from judge.classroom.intake.archives import Unreadable
from judge.classroom.intake.assignment import Assignment
from judge.classroom.intake.file_names import COPY_NUMBER, was_named, without_added_suffix
from judge.classroom.intake.layouts import Owner
from judge.problem.matching import Clues, reads_input
from judge.problem.problem_set import Problem, ProblemSet
from judge.submission.reading import Submission


class Candidate(NamedTuple):
    path: str
    owner: Owner
    submission: Submission
    problems: tuple[str, ...]
    # A file that defines the function outranks one that is only named for the problem.
    defines_it: bool
    # The student's other files that it imports.
    imports: tuple["Candidate", ...] = ()
    # Those of its problems whose function serves its answer to another.
    called: tuple[str, ...] = ()

    @property
    def last_owner(self) -> Owner:
        """Of the part that was handed in last."""
        owners = (each.owner for each in (self, *self.imports))
        return max(owners, key=lambda each: (each.attempt, bool(each.late)))


def matched(path: str, owner: Owner, submission: Submission, assignment: Assignment) -> Candidate:
    """One file may answer several problems. Its name decides among those that share a function."""
    problems = list(assignment.problems.values())
    clues = Clues(submission.name, submission.source)
    defined = clues.defined(problems)
    if programs := _programs(owner, submission, clues, assignment):
        # A program's own variables and helpers may have any names.
        found = [*_one_of(programs), *clues.in_header(defined)]
        ids = tuple(each.spec.id for each in found)
        return Candidate(path, owner, submission, ids, reads_input(submission.source))
    uses = Counter(name for each in defined for name in set(each.spec.signature.entry_names))
    alike = [
        each for each in defined if any(uses[name] > 1 for name in each.spec.signature.entry_names)
    ]
    found = [each for each in defined if each not in alike]
    asking = [
        each
        for each in alike or problems
        if (pattern := assignment.files.get(each.spec.id)) and was_named(owner.own_path, pattern)
    ]
    if len(asking) == 1 and alike:
        found += asking
    elif alike:
        found += _named(owner, clues, asking or alike)
    elif not defined:
        found += _named_or_asked_for(owner, clues, problems, asking)
    ids = tuple(each.spec.id for each in found)
    is_program = any(map(_is_program, found)) and reads_input(submission.source)
    called = tuple(each.spec.id for each in clues.called(defined))
    return Candidate(path, owner, submission, ids, bool(defined) or is_program, called=called)


def with_programs_matched(
    candidates: list[Candidate], mains: list[Candidate], assignment: Assignment
) -> list[Candidate]:
    """Failing any other, a file that reads standard input is for the assignment's one program."""
    programs = tuple(name for name, each in assignment.problems.items() if _is_program(each))
    if not programs:
        return candidates
    readers = {each.path for each in mains if any(map(reads_input, each.submission.code))}
    # One of its modules may do the reading.
    candidates = [
        each._replace(defines_it=True)
        if each.path in readers and set(each.problems) & set(programs)
        else each
        for each in candidates
    ]
    placed = [each for each in candidates if programs[0] in each.problems and each.defines_it]
    if len(programs) > 1 or placed:
        return candidates
    return [
        each._replace(problems=programs, defines_it=True)
        if each.path in readers
        and not each.problems
        and not is_for_any(assignment.problem_set, each.submission)
        else each
        for each in candidates
    ]


def _is_program(problem: Problem) -> bool:
    return problem.spec.signature.kind == "program"


def _programs(
    owner: Owner, submission: Submission, clues: Clues, assignment: Assignment
) -> list[Problem]:
    problems = list(assignment.problems.values())
    asking = [
        assignment.problems[name]
        for name, pattern in assignment.files.items()
        if was_named(owner.own_path, pattern)
    ]
    found = clues.programs(problems)
    is_asked_for = len(asking) == 1 and _is_program(asking[0]) and reads_input(submission.source)
    # A glob may fit another problem's answer, with a driver that reads input.
    if is_asked_for and "*" not in assignment.files[asking[0].spec.id]:
        return asking
    return found


def _named(owner: Owner, clues: Clues, problems: list[Problem]) -> list[Problem]:
    found = clues.matching(problems)
    if len(found) != 1:
        found = Clues(owner.own_path, "").matching(found or problems) or found
    return _one_of(found)


def _one_of(found: list[Problem]) -> list[Problem]:
    if len(found) > 1:
        raise Unreadable(f"could be for {' or '.join(each.spec.id for each in found)}")
    return found


def _named_or_asked_for(
    owner: Owner, clues: Clues, problems: list[Problem], asking: list[Problem]
) -> list[Problem]:
    """A glob may fit every file, so a problem's own name in the file's says more."""
    try:
        return _named(owner, clues, problems) or asking
    except Unreadable:
        if not asking:
            raise
        return asking


def is_for_any(problem_set: ProblemSet, submission: Submission) -> bool:
    """A broken spec that this assignment does not use must not stop the class."""
    clues, catalogue = Clues(submission.name, submission.source), problem_set.catalogue
    first = catalogue.detected_first
    return any(
        clues.programs([each])
        or (clues.defined([each]) and (each.id in first or clues.is_plainly_answered(each)))
        for each in catalogue.listings
    )


def is_later(new: Owner, old: Owner) -> bool:
    """Copy numbers count only where uploads are numbered: elsewhere `part-2.py` may be no copy."""
    if new.question and old.question:
        return new.question == old.question and new.upload > old.upload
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
    first = without_added_suffix(COPY_NUMBER.sub("", name, count=1))
    return first, int(number[1] or number[2]) if number else 0
