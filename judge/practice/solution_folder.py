"""A folder of solutions that other programs edit too. Nothing outside it is read or written."""

import contextlib
import itertools
import os
import threading
from pathlib import Path

from msgspec import Struct

from judge.errors import InputError
from judge.problem.detection import detect_problem
from judge.problem.problem_set import ProblemSet
from judge.problem.starter import solution_name
from judge.storage.cache import digest
from judge.storage.files import describe_size, overwrite, read_limited
from judge.submission.file_kinds import foreign_kind
from judge.submission.own_modules import with_own_modules
from judge.submission.reading import (
    MAX_SOURCE_BYTES,
    Submission,
    read_submission,
    submission_from,
)
from judge.submission.saved_form import SavedForm

# In UTF-32, the longest source that is judged.
MAX_FILE_BYTES = 4 * MAX_SOURCE_BYTES + 4
MISSING = ""


class Snapshot(Struct, frozen=True):
    # With line feeds, whatever the file has.
    text: str
    # A hash of the file's bytes, or MISSING.
    revision: str


class Changed(Exception):
    """The file is no longer the one that was edited."""

    def __init__(self, now: Snapshot) -> None:
        self.now = now


class SolutionFolder:
    def __init__(self, path: Path) -> None:
        self.path = Path(os.path.realpath(path))
        self._writing = threading.Lock()
        # By a file's name: its time and size, and the problem that it was then for.
        self._detected: dict[str, tuple[tuple[int, int], str | None]] = {}
        self._last_named: dict[str, str] = {}

    def name_for(self, problem: str, problems: ProblemSet) -> str:
        """Of the file that holds the problem's solution, or of one that does not exist yet.

        Among several, the one that was named before comes first, then the starter's name, and
        then the file that was saved last.
        """
        self._last_named[problem] = self._find(problem, problems)
        return self._last_named[problem]

    def read(self, name: str) -> Snapshot:
        return _snapshot(self._bytes_of(name))

    def save(self, name: str, text: str, base: str) -> Snapshot:
        """Raises Changed, and writes nothing, unless the file is at the revision `base`."""
        with self._writing:
            old = self._bytes_of(name)
            now = _snapshot(old)
            if old is not None and now.text == text:
                return now
            if old is not None and now.revision != base:
                raise Changed(now)
            new = _encoded(name, text, old or b"")
            overwrite(self.path / name, new, can_move=False)
            return Snapshot(text, digest(new))

    def keep_copy(self, name: str, text: str) -> str:
        """Writes the text beside the file, under a new name that no command takes for Python."""
        with self._writing:
            self._checked(name)
            copies = (f"{name}.{number}.bak" for number in itertools.count(1))
            copy = next(each for each in copies if not os.path.lexists(self.path / each))
            overwrite(self.path / copy, text.encode(errors="replace"), can_move=False)
            return copy

    def submission(self, name: str, text: str, forbid: tuple[str, ...] = ()) -> Submission:
        """The text as if it were saved under that name, with the modules that it imports."""

        def beside(file: str) -> Submission | None:
            try:
                return read_submission(self.path / file) if self._holds(file) else None
            except InputError as error:
                return Submission(file, "", str(error))

        submission = submission_from(name, text.encode(errors="replace"))
        return with_own_modules(submission, beside, forbid)

    def _find(self, problem: str, problems: ProblemSet) -> str:
        usual, last = solution_name(problems.get(problem).spec), self._last_named.get(problem)
        # In the middle of an edit, a file may look like no problem's, or like another's.
        if last == usual and self._holds(usual):
            return usual
        for name in filter(None, [last, usual]):
            if self._holds(name) and self._problem_of(name, problems) in (problem, None):
                return name
        names = (name for name in self._names() if self._problem_of(name, problems) == problem)
        if found := max(names, key=lambda name: self._detected[name][0], default=None):
            return found
        others = (f"{usual.removesuffix('.py')}_{number}.py" for number in itertools.count(2))
        free = (e for e in itertools.chain([usual], others) if not os.path.lexists(self.path / e))
        return next(free)

    def _names(self) -> list[str]:
        with contextlib.suppress(OSError):
            return [e for e in sorted(os.listdir(self.path)) if _is_plain(e) and self._holds(e)]
        return []

    def _holds(self, name: str) -> bool:
        """A link counts only if it leads to a file in the folder."""
        target = os.path.realpath(self.path / name)
        return Path(target).is_relative_to(self.path) and os.path.isfile(target)

    def _problem_of(self, name: str, problems: ProblemSet) -> str | None:
        try:
            status = (self.path / name).stat()
        except OSError:
            return None
        stamp = status.st_mtime_ns, status.st_size
        if name not in self._detected or self._detected[name][0] != stamp:
            found = None
            with contextlib.suppress(InputError):
                source = submission_from(name, self._bytes_of(name) or b"").source
                found = detect_problem(problems, name, source, guess=False).spec.id
            self._detected[name] = stamp, found
        return self._detected[name][1]

    def _checked(self, name: str) -> Path:
        if not _is_plain(name):
            raise InputError(f"{name} is not the name of a Python file in {self.path}.")
        if os.path.lexists(self.path / name) and not self._holds(name):
            raise InputError(
                f"{name} is not a file inside {self.path}. Put a copy in its place, or reload "
                "the page to use another name."
            )
        return self.path / name

    def _bytes_of(self, name: str) -> bytes | None:
        path = self._checked(name)
        if not os.path.lexists(path):
            return None
        data = read_limited(path, MAX_FILE_BYTES, "solution file")
        if kind := foreign_kind(data, SavedForm(data).text):
            raise InputError(f"{name} is {kind}, not Python source. Rename it, and reload.")
        return data


def _is_plain(name: str) -> bool:
    is_python = name.lower().endswith(".py") and not name.startswith(".")
    return is_python and name.isprintable() and os.path.basename(name) == name


def _snapshot(data: bytes | None) -> Snapshot:
    return Snapshot("", MISSING) if data is None else Snapshot(SavedForm(data).text, digest(data))


def _encoded(name: str, text: str, old: bytes) -> bytes:
    if len(text) > MAX_SOURCE_BYTES:
        raise InputError(
            f"{name} would hold over {describe_size(MAX_SOURCE_BYTES)} of code, the limit. "
            "Leave out data and dead code."
        )
    try:
        data = SavedForm(old).encode(text)
    except UnicodeEncodeError as error:
        raise InputError(
            f"{name} cannot hold {error.object[error.start]!a} in its encoding. "
            "Remove that character, or the file's coding line."
        ) from None
    if kind := foreign_kind(data, text):
        raise InputError(f"With this text, {name} would be {kind}. Undo what was pasted.")
    return data
