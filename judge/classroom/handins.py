"""One student's files, matched to problems. An unclear match is reported, never guessed."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from judge.classroom.archives import Entry, Unreadable, inner_entries
from judge.classroom.assignment import Assignment
from judge.classroom.layouts import Owner
from judge.classroom.records import Fate, FileFate
from judge.problem.detection import matching_problems, problems_defined_in
from judge.storage.files import describe_size
from judge.submission.reading import MAX_FILE_BYTES, Submission, submission_from

# For one student, so that one bad archive costs nobody else.
MAX_BYTES, MAX_ARCHIVE_FILES, MAX_CODE_FILES, MAX_NESTING = 128 << 20, 20_000, 100, 2
CODE_NAME = re.compile(r"(?i).*\.(py|ipynb|py(-\d+| ?\(\d+\))?\.txt)", re.S)
PAPERWORK = re.compile(r"(?i)(readme|licen[cs]e|requirements)(\.(md|txt|rst))?|pyproject\.toml")
# How course systems and browsers tell a later copy of a file from the first.
COPY_NUMBER = re.compile(r"(?:-(\d{1,4})| ?\((\d{1,4})\))(?=(\.\w+)+(/|$))")


class Candidate(NamedTuple):
    path: str
    owner: Owner
    submission: Submission
    problems: tuple[str, ...]
    # A file that defines the function outranks one that is only named for the problem.
    defines_it: bool


class HandIn:
    def __init__(self, student: str, assignment: Assignment) -> None:
        self.student, self.name = student, ""
        self.chosen: dict[str, Candidate] = {}
        self.ambiguous: dict[str, list[str]] = {}
        self.fates: list[FileFate] = []
        self._assignment = assignment
        self._bytes_left, self._files_left = MAX_BYTES, MAX_CODE_FILES

    @property
    def to_look_at(self) -> list[FileFate]:
        return [each for each in self.fates if each.fate == "needs_a_look"]

    def take(self, files: Iterable[tuple[Entry, Owner]]) -> None:
        candidates: list[Candidate] = []
        for entry, owner in files:
            self.name = self.name or owner.name
            candidates += self._candidates(entry, owner, nesting=0)
        candidates = self._with_lone_file_matched(self._without_earlier_copies(candidates))
        for problem in self._assignment.problems:
            self._choose(problem, [each for each in candidates if problem in each.problems])
        for candidate in candidates:
            self._note(candidate.path, *self._fate_of(candidate))
        self.fates.sort(key=lambda each: each.path)

    def _candidates(self, entry: Entry, owner: Owner, nesting: int) -> Iterator[Candidate]:
        name = owner.own_path.rpartition("/")[2]
        try:
            if entry.is_debris or owner.is_receipt or PAPERWORK.fullmatch(name):
                self._note(entry.path, "debris")
            elif entry.hazard:
                raise Unreadable(entry.hazard)
            elif entry.is_zip:
                yield from self._unzipped(entry, owner, nesting)
            elif CODE_NAME.fullmatch(name):
                yield self._matched(entry, owner, name)
            else:
                raise Unreadable("is not a Python file or a notebook")
        except Unreadable as cause:
            self._note(entry.path, "needs_a_look", f"It {cause}.")

    def _unzipped(self, archive: Entry, owner: Owner, nesting: int) -> Iterator[Candidate]:
        if nesting >= MAX_NESTING:
            raise Unreadable(f"is an archive nested over {MAX_NESTING} deep")
        self._spend(archive)
        entries = inner_entries(archive, MAX_BYTES, MAX_ARCHIVE_FILES)
        if not entries:
            raise Unreadable("is an empty archive")
        code = [each for each in entries if CODE_NAME.fullmatch(each.path) and not each.is_debris]
        if len(code) > self._files_left:
            raise Unreadable(f"takes the student past {MAX_CODE_FILES} files of code")
        for entry in entries:
            own_path = "/".join((owner.own_path, *entry.parts[len(archive.parts) :]))
            yield from self._candidates(entry, owner._replace(own_path=own_path), nesting + 1)

    def _spend(self, entry: Entry) -> None:
        if self._files_left <= 0:
            raise Unreadable(f"takes the student past {MAX_CODE_FILES} files of code")
        if entry.size > self._bytes_left:
            raise Unreadable(f"takes the student past {describe_size(MAX_BYTES)}")
        self._bytes_left -= entry.size
        self._files_left -= 1

    def _matched(self, entry: Entry, owner: Owner, name: str) -> Candidate:
        if entry.size > MAX_FILE_BYTES:
            raise Unreadable(f"is larger than {describe_size(MAX_FILE_BYTES)}")
        self._spend(entry)
        submission = submission_from(name, entry.read())
        problems = list(self._assignment.problems.values())
        defined = problems_defined_in(problems, submission.source)
        functions = [
            function for each in defined for function in set(each.spec.signature.entry_names)
        ]
        # One file may answer several problems, unless they share a function's name.
        if defined and len(set(functions)) == len(functions):
            return Candidate(
                entry.path, owner, submission, tuple(each.spec.id for each in defined), True
            )
        found = matching_problems(problems, name, submission.source) or matching_problems(
            problems, owner.own_path, ""
        )
        if len(found) > 1:
            raise Unreadable(f"could be for {' or '.join(each.spec.id for each in found)}")
        return Candidate(
            entry.path, owner, submission, tuple(each.spec.id for each in found), bool(defined)
        )

    def _without_earlier_copies(self, candidates: list[Candidate]) -> list[Candidate]:
        """Only where the system numbers uploads: elsewhere `part-2.py` may be no copy at all."""

        def recency(candidate: Candidate) -> tuple[object, ...]:
            number = COPY_NUMBER.search(candidate.owner.own_path)
            copy = int(number[1] or number[2]) if number else 0
            return (*candidate.owner.attempt, candidate.owner.upload, copy)

        def identity(candidate: Candidate) -> str:
            return COPY_NUMBER.sub("", candidate.owner.own_path, count=1)

        def replaces(new: Candidate, old: Candidate) -> bool:
            same_work = not new.problems or set(old.problems) <= set(new.problems)
            same_file = new.owner.upload > 0 and identity(new) == identity(old)
            return same_file and same_work and recency(new) > recency(old)

        kept = []
        for old in candidates:
            if later := next((new for new in candidates if replaces(new, old)), None):
                self._note(old.path, "superseded", f"By {later.path}.")
            else:
                kept.append(old)
        return kept

    def _with_lone_file_matched(self, candidates: list[Candidate]) -> list[Candidate]:
        """With one problem, an attempt's only file of code can be for nothing else in it."""
        if len(self._assignment.problems) > 1:
            return candidates

        def is_alone(candidate: Candidate) -> bool:
            return sum(each.owner.attempt == candidate.owner.attempt for each in candidates) == 1

        def is_for_another(candidate: Candidate) -> bool:
            everything = self._assignment.problem_set.all()
            return bool(problems_defined_in(everything, candidate.submission.source))

        return [
            each._replace(problems=tuple(self._assignment.problems))
            if not each.problems and is_alone(each) and not is_for_another(each)
            else each
            for each in candidates
        ]

    def _choose(self, problem: str, candidates: list[Candidate]) -> None:
        if not candidates:
            return
        best = max((each.owner.attempt, each.defines_it) for each in candidates)
        rivals = [each for each in candidates if (each.owner.attempt, each.defines_it) == best]
        if len({each.submission.source for each in rivals}) == 1:
            self.chosen[problem] = rivals[0]
        else:
            self.ambiguous[problem] = [each.path for each in rivals]

    def _fate_of(self, candidate: Candidate) -> tuple[Fate, str]:
        if any(candidate is each for each in self.chosen.values()):
            return "graded", ""
        for problem in candidate.problems:
            if candidate.path in self.ambiguous.get(problem, ()):
                return "needs_a_look", f"It is one of several different files for {problem}."
        if not candidate.problems:
            return "needs_a_look", candidate.submission.defect or "It fits none of the problems."
        winner = self.chosen.get(candidate.problems[0])
        if winner is None or winner.owner.attempt != candidate.owner.attempt:
            return "superseded", "By a later attempt."
        if winner.submission.source == candidate.submission.source:
            return "superseded", f"It is the same as {winner.path}."
        return "needs_a_look", f"{winner.path} was graded, since that defines the function."

    def _note(self, path: str, fate: Fate, reason: str = "") -> None:
        self.fates.append(FileFate(path, fate, self.student, reason))
