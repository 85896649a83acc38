"""One student's files, each with its fate. An unclear match is reported, never guessed."""

import re
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from judge.classroom.intake.archives import EMPTY_FOLDER, Entry, Unreadable, inner_entries
from judge.classroom.intake.assignment import Assignment
from judge.classroom.intake.debris import PAPERWORK, SCAFFOLDING, is_debris
from judge.classroom.intake.layouts import CODE_SUFFIX, Owner
from judge.classroom.intake.matching import Candidate, is_for_any, is_later, matched
from judge.classroom.records import Fate, FileFate
from judge.problem.detection import problems_defined_in
from judge.storage.files import describe_size
from judge.submission.reading import MAX_FILE_BYTES, submission_from

# For one student, so that one bad archive costs nobody else.
MAX_BYTES, MAX_ARCHIVE_FILES, MAX_CODE_FILES, MAX_NESTING = 128 << 20, 20_000, 100, 2
CODE_NAME = re.compile(r"(?i).*\.(py|ipynb|py(-\d+| ?\(\d+\))?\.txt)", re.S)
NOTHING_ELSE = "It is no solution, and the student handed in nothing else."


class HandIn:
    def __init__(self, student: str, assignment: Assignment) -> None:
        self.student, self.name = student, ""
        self.chosen: dict[str, Candidate] = {}
        self.ambiguous: dict[str, list[str]] = {}
        self.fates: list[FileFate] = []
        self._assignment = assignment
        self._bytes_left, self._files_left = MAX_BYTES, MAX_CODE_FILES
        self._members_left = MAX_ARCHIVE_FILES
        # Code and archives that may hold a solution, but were matched to no problem.
        self._unplaced: dict[str, Owner] = {}

    @property
    def to_look_at(self) -> list[FileFate]:
        return [each for each in self.fates if each.fate == "needs_a_look"]

    def take(self, files: Iterable[tuple[Entry, Owner]]) -> None:
        candidates: list[Candidate] = []
        for entry, owner in files:
            self.name = self.name or owner.name
            candidates += self._candidates(entry, owner, nesting=0)
        candidates = self._with_lone_file_matched(candidates)
        self._unplaced |= {each.path: each.owner for each in candidates if not each.problems}
        for problem in self._assignment.problems:
            self._choose(problem, [each for each in candidates if problem in each.problems])
        for candidate in candidates:
            self._note(candidate.path, *self._fate_of(candidate))
        if all(each.fate == "debris" for each in self.fates):
            self.fates = [
                replace(each, fate="needs_a_look", reason=NOTHING_ELSE) for each in self.fates
            ]
        self.fates.sort(key=lambda each: each.path)

    def _candidates(self, entry: Entry, owner: Owner, nesting: int) -> Iterator[Candidate]:
        name = owner.own_path.rpartition("/")[2]
        is_no_work = entry.is_debris or entry.hazard == EMPTY_FOLDER or owner.is_receipt
        try:
            if is_no_work or PAPERWORK.fullmatch(name):
                self._note(entry.path, "debris")
            elif entry.hazard:
                raise Unreadable(entry.hazard)
            # In a flat download, only the student's own part of the name shows it.
            elif is_debris(name):
                self._note(entry.path, "debris")
            elif entry.is_zip:
                yield from self._unzipped(entry, owner, nesting)
            elif CODE_NAME.fullmatch(name):
                yield from self._read(entry, owner, name)
            else:
                raise Unreadable("is not a Python file, a notebook or a zip")
        except Unreadable as cause:
            self._note(entry.path, "needs_a_look", f"It {cause}.")
            if CODE_SUFFIX.search(name):
                self._unplaced[entry.path] = owner

    def _unzipped(self, archive: Entry, owner: Owner, nesting: int) -> Iterator[Candidate]:
        if nesting >= MAX_NESTING:
            raise Unreadable(f"is an archive nested over {MAX_NESTING} deep")
        if self._members_left <= 0:
            raise Unreadable(f"takes the student past {MAX_ARCHIVE_FILES:,} files in archives")
        self._spend(archive)
        try:
            entries = inner_entries(archive, MAX_BYTES, MAX_ARCHIVE_FILES)
        except Unreadable:
            # Finding it too long takes time, so a few refusals use up the allowance.
            self._members_left -= MAX_ARCHIVE_FILES // 4
            raise
        self._members_left -= len(entries)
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

    def _read(self, entry: Entry, owner: Owner, name: str) -> Iterator[Candidate]:
        if entry.size > MAX_FILE_BYTES:
            raise Unreadable(f"is larger than {describe_size(MAX_FILE_BYTES)}")
        self._spend(entry)
        submission = submission_from(name, entry.read())
        problems = list(self._assignment.problems.values())
        # With one file a student, the name is the student's and says nothing of the content.
        is_scaffolding = SCAFFOLDING.fullmatch(name) and name != f"{self.student}.py"
        if is_scaffolding and not problems_defined_in(problems, submission.source):
            self._note(entry.path, "debris", "It is a test or a package's file.")
        else:
            yield matched(entry.path, owner, submission, problems)

    def _with_lone_file_matched(self, candidates: list[Candidate]) -> list[Candidate]:
        """With one problem, a student's only file can be for nothing else in it."""
        if len(self._assignment.problems) > 1 or any(each.problems for each in candidates):
            return candidates
        latest = _latest(candidates)
        if len(latest) != 1 or self.to_look_at:
            return candidates
        if is_for_any(self._assignment.problem_set, latest[0].submission):
            return candidates
        return [each._replace(problems=tuple(self._assignment.problems)) for each in candidates]

    def _choose(self, problem: str, candidates: list[Candidate]) -> None:
        if not candidates:
            return
        latest = _latest(candidates)
        rivals = [each for each in latest if each.defines_it] or latest
        # Earlier work is not graded in place of a later file that could not be placed.
        later = [path for path, owner in self._unplaced.items() if is_later(owner, rivals[0].owner)]
        if later or len({each.submission.source for each in rivals}) > 1:
            self.ambiguous[problem] = [*(each.path for each in rivals), *later]
        else:
            self.chosen[problem] = rivals[0]

    def _fate_of(self, candidate: Candidate) -> tuple[Fate, str]:
        if any(candidate is each for each in self.chosen.values()):
            return "graded", ""
        # What fits no problem is out of date only once every problem has a later file.
        problems = candidate.problems or tuple(self._assignment.problems)
        winners = [self.chosen[problem] for problem in problems if problem in self.chosen]
        if len(winners) == len(problems):
            if all(is_later(winner.owner, candidate.owner) for winner in winners):
                return "superseded", f"By {winners[0].path}."
            if winners[0].submission.source == candidate.submission.source:
                return "superseded", f"It is the same as {winners[0].path}."
        if not candidate.problems:
            return "needs_a_look", candidate.submission.defect or "It fits none of the problems."
        if unclear := [problem for problem in problems if problem in self.ambiguous]:
            return "needs_a_look", f"It is one of several files that may be for {unclear[0]}."
        return "needs_a_look", f"{winners[0].path} was graded, since that defines the function."

    def _note(self, path: str, fate: Fate, reason: str = "") -> None:
        self.fates.append(FileFate(path, fate, self.student, reason))


def _latest(candidates: list[Candidate]) -> list[Candidate]:
    def is_replaced(old: Candidate) -> bool:
        return any(is_later(new.owner, old.owner) for new in candidates)

    return [each for each in candidates if not is_replaced(each)] or candidates
