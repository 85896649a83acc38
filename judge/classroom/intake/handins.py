"""One student's files, each with its fate. An unclear match is reported, never guessed."""

from collections.abc import Iterable, Iterator, Mapping

from msgspec.structs import replace

from judge.classroom.intake.archives import EMPTY_FOLDER, Entry, Unreadable, inner_entries
from judge.classroom.intake.assignment import Assignment
from judge.classroom.intake.choice import choose, choose_as_told, is_told, latest
from judge.classroom.intake.debris import PAPERWORK, SCAFFOLDING, is_debris
from judge.classroom.intake.file_names import CODE_SUFFIX, is_code
from judge.classroom.intake.layouts import TEXT_ENTRY, Owner
from judge.classroom.intake.matching import (
    Candidate,
    is_for_any,
    is_later,
    matched,
    with_programs_matched,
)
from judge.classroom.intake.own_modules import is_importable_as, with_imports, without_modules
from judge.classroom.records import Fate, FileFate
from judge.problem.matching import Clues
from judge.storage.files import describe_size
from judge.submission.reading import MAX_FILE_BYTES, submission_from

# For one student, so that one bad archive costs nobody else.
MAX_BYTES, MAX_ARCHIVE_FILES, MAX_CODE_FILES, MAX_NESTING = 128 << 20, 20_000, 100, 2
SCAFFOLDING_REASON = "It is a test or a package's file."
NOTHING_ELSE = "It is no solution, and the student handed in nothing else."


class HandIn:
    def __init__(self, student: str, assignment: Assignment, told: Mapping[str, str]) -> None:
        """`told` holds the files that overrides choose for this student, by problem."""
        self.student, self.name, self.told = student, "", told
        self.numbers: tuple[str, ...] = ()
        self.chosen: dict[str, Candidate] = {}
        # Where an earlier attempt held the same code as the chosen file.
        self.first_copies: dict[str, Candidate] = {}
        # Later files that fit, but that the assignment's `file` outranked.
        self.passed_over: dict[str, list[str]] = {}
        self.ambiguous: dict[str, list[str]] = {}
        self.fates: list[FileFate] = []
        self._assignment = assignment
        self._bytes_left, self._files_left = MAX_BYTES, MAX_CODE_FILES
        self._members_left, self._searched_left = MAX_ARCHIVE_FILES, MAX_FILE_BYTES
        self._because: dict[str, str] = {}
        self._scaffolding: list[Candidate] = []
        # Code and archives that may hold a solution, but were matched to no problem.
        self._unplaced: dict[str, Owner] = {}

    @property
    def to_look_at(self) -> list[FileFate]:
        return [each for each in self.fates if each.fate == "needs_a_look"]

    def take(self, files: Iterable[tuple[Entry, Owner]]) -> None:
        candidates: list[Candidate] = []
        for entry, owner in files:
            self.name = self.name or owner.name
            self.numbers = (owner.number,) if owner.number else self.numbers
            candidates += self._candidates(entry, owner, nesting=0)
        files_of_code = [*candidates, *self._scaffolding]
        candidates = [with_imports(each, files_of_code, self._assignment) for each in candidates]
        candidates = with_programs_matched(
            candidates, without_modules(candidates), self._assignment
        )
        candidates = self._with_lone_file_matched(candidates)
        self._unplaced |= {
            each.path: each.owner for each in without_modules(candidates) if not each.problems
        }
        for problem in self._assignment.problems:
            self._choose(problem, candidates)
        for candidate in candidates:
            self._note(candidate.path, *self._fate_of(candidate))
        for each in self._scaffolding:
            self._note(each.path, *self._as_a_module(each) or ("debris", SCAFFOLDING_REASON))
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
            elif is_code(name) or self._is_told(entry.path, owner) or self._is_notebook(entry):
                yield from self._read(entry, owner, name)
            elif TEXT_ENTRY.fullmatch(owner.own_path):
                raise Unreadable("is a text entry or a link, and only files of code are graded")
            else:
                raise Unreadable("is not a Python file, a notebook or a zip")
        except Unreadable as cause:
            self._note(entry.path, "needs_a_look", f"It {cause}.")
            if CODE_SUFFIX.search(name):
                self._unplaced[entry.path] = owner

    def _is_told(self, path: str, owner: Owner) -> bool:
        return any(is_told(path, owner, told) for told in self.told.values())

    def _is_notebook(self, entry: Entry) -> bool:
        """A browser may replace its suffix altogether."""
        if not entry.path.lower().endswith((".json", ".txt")) or entry.size > self._searched_left:
            return False
        self._searched_left -= entry.size
        data = entry.read()
        return data.lstrip().startswith(b"{") and b'"nbformat"' in data and b'"cells"' in data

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
        code = [each for each in entries if is_code(each.path) and not each.is_debris]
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
        if self._is_told(entry.path, owner):
            # The override settles even a file that could be for two problems.
            try:
                yield matched(entry.path, owner, submission, self._assignment)
            except Unreadable:
                yield Candidate(entry.path, owner, submission, (), defines_it=False)
        elif is_scaffolding and not Clues("", submission.source).defined(problems):
            self._scaffolding.append(Candidate(entry.path, owner, submission, (), False))
        else:
            yield matched(entry.path, owner, submission, self._assignment)

    def _with_lone_file_matched(self, candidates: list[Candidate]) -> list[Candidate]:
        """With one problem, a student's only file can be for nothing else in it."""
        if len(self._assignment.problems) > 1 or any(each.problems for each in candidates):
            return candidates
        mains = without_modules(candidates)
        newest = latest(mains)
        if len(newest) != 1 or self.to_look_at:
            return candidates
        if is_for_any(self._assignment.problem_set, newest[0].submission):
            return candidates
        problems, paths = tuple(self._assignment.problems), {each.path for each in mains}
        return [each._replace(problems=problems * (each.path in paths)) for each in candidates]

    def _choose(self, problem: str, candidates: list[Candidate]) -> None:
        fitting = without_modules([each for each in candidates if problem in each.problems])
        if problem in self.told:
            choice = choose_as_told(problem, candidates, self.told[problem])
        elif fitting:
            choice = choose(problem, fitting, self._unplaced, self._assignment.files.get(problem))
        else:
            return
        if choice.rivals:
            self.ambiguous[problem] = list(choice.rivals)
        if not (file := choice.file):
            return
        self.chosen[problem], self._because[problem] = file, choice.because
        copies = [each for each in candidates if each.submission.code == file.submission.code]
        first = min(copies, key=lambda each: each.last_owner.attempt)
        if first.last_owner.attempt < file.last_owner.attempt:
            self.first_copies[problem] = first
        if problem not in self.told:
            self.passed_over[problem] = [
                each.path
                for each in fitting
                if each not in copies and is_later(each.owner, file.owner)
            ]

    def _fate_of(self, candidate: Candidate) -> tuple[Fate, str]:
        if any(candidate is each for each in self.chosen.values()):
            return "graded", ""
        if fate := self._as_a_module(candidate):
            return fate
        # What fits no problem is out of date only once every problem has a later file.
        problems = candidate.problems or tuple(self._assignment.problems)
        winners = [self.chosen[problem] for problem in problems if problem in self.chosen]
        if len(winners) == len(problems):
            if all(is_later(winner.owner, candidate.owner) for winner in winners):
                return "superseded", f"By {winners[0].path}."
            if winners[0].submission.code == candidate.submission.code:
                return "superseded", f"It is the same as {winners[0].path}."
            if any(candidate.path in self.passed_over.get(each, ()) for each in problems):
                return "needs_a_look", f"It is later than {winners[0].path}, which was graded."
            if candidate.problems and all(self._because[each] for each in problems):
                return "superseded", self._because[problems[0]]
        if not candidate.problems:
            return "needs_a_look", candidate.submission.defect or "It fits none of the problems."
        if unclear := [problem for problem in problems if problem in self.ambiguous]:
            return "needs_a_look", f"It is one of several files that may be for {unclear[0]}."
        if not winners:
            return "needs_a_look", f"It is not the file that an override chooses for {problems[0]}."
        kind = self._assignment.problems[problems[0]].spec.signature.kind
        why = {"function": "defines the function", "program": "reads standard input"}
        reason = why.get(kind, "defines the class")
        return "needs_a_look", f"{winners[0].path} was graded, since that {reason}."

    def _as_a_module(self, candidate: Candidate) -> tuple[Fate, str] | None:
        for chosen in self.chosen.values():
            if any(each.path == candidate.path for each in chosen.imports):
                return "graded", f"It is imported by {chosen.path}."
        for chosen in self.chosen.values():
            for used, module in zip(chosen.imports, chosen.submission.modules, strict=True):
                if is_importable_as(candidate, module.file) and is_later(
                    used.owner, candidate.owner
                ):
                    return "superseded", f"By {used.path}."
        return None

    def _note(self, path: str, fate: Fate, reason: str = "") -> None:
        self.fates.append(FileFate(path, fate, self.student, reason))
