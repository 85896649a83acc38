"""A learner's submissions, the help that they took, their cases and interviews: one SQLite file."""

import contextlib
import json
import sqlite3
import time
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal

from msgspec.structs import replace

from judge.errors import InputError
from judge.grading.results import Record, Report
from judge.problem.problem_set import bundled_root
from judge.storage.database import DatabaseUnusable, Layout, open_database
from judge.storage.home import history_path
from judge.submission.reading import Submission

LAYOUT = Layout(
    noun="history",
    application_id=int.from_bytes(b"RJhi"),
    steps=(
        (
            """CREATE TABLE attempts (
            number INTEGER PRIMARY KEY, problem_set TEXT NOT NULL, problem TEXT NOT NULL,
            time TEXT NOT NULL, file TEXT NOT NULL, verdict TEXT NOT NULL, score REAL NOT NULL,
            seed INTEGER NOT NULL, mistake TEXT, advice TEXT, source TEXT NOT NULL)""",
            """CREATE TABLE hints (
            problem_set TEXT NOT NULL, problem TEXT NOT NULL, shown INTEGER NOT NULL,
            PRIMARY KEY (problem_set, problem))""",
        ),
        # As JSON, from each file's name to its source.
        ("ALTER TABLE attempts ADD COLUMN modules TEXT NOT NULL DEFAULT '{}'",),
        (
            # As JSON: a `MissedCase`.
            "ALTER TABLE attempts ADD COLUMN counterexample TEXT",
            """CREATE TABLE events (
            number INTEGER PRIMARY KEY, problem_set TEXT NOT NULL, problem TEXT NOT NULL,
            time TEXT NOT NULL, kind TEXT NOT NULL, after_attempt INTEGER NOT NULL,
            detail TEXT NOT NULL)""",
            # Earlier hints have no time, so they count as taken before the first attempt.
            """INSERT INTO events SELECT NULL, problem_set, problem, coalesce(
            (SELECT min(time) FROM attempts
                WHERE problem_set = hints.problem_set AND problem = hints.problem),
            '1970-01-01T00:00:00Z'), 'hint', 0, shown FROM hints""",
            """CREATE TABLE kept_cases (
            number INTEGER PRIMARY KEY AUTOINCREMENT, problem_set TEXT NOT NULL,
            problem TEXT NOT NULL, json TEXT NOT NULL, UNIQUE (problem_set, problem, json))""",
            """CREATE TABLE interviews (
            number INTEGER PRIMARY KEY, problem_set TEXT NOT NULL, json TEXT NOT NULL)""",
        ),
    ),
)
COLUMNS = "number, problem, time, file, verdict, score, seed, mistake, advice"
# A failing input that could not be reduced below this is not worth keeping with each attempt.
MAX_COUNTEREXAMPLE_CHARACTERS = 50_000

# Work on a problem began, or began again; or a hint, a repair's patch or the lesson was shown.
EventKind = Literal["start", "redo", "hint", "fix", "lesson"]


class PastAttempt(Record, frozen=True):
    number: int
    problem: str
    # In UTC, as ISO 8601.
    time: str
    file: str
    verdict: str
    score: float
    seed: int
    mistake: str | None
    advice: str | None
    # Only when one attempt is asked for.
    source: str | None = None
    # The author's other files that it imported, from name to source.
    modules: dict[str, str] | None = None


class MissedCase(Record, frozen=True):
    """An attempt's counterexample."""

    attempt: int
    args: dict[str, Any]
    expected: Any
    got_text: str | None
    message: str


class KeptCase(Record, frozen=True):
    number: int
    case: dict[str, Any]


class PastEvent(Record, frozen=True):
    problem: str
    time: str
    kind: EventKind
    # The newest attempt until then, or 0. It orders what happened within one second.
    after_attempt: int
    # A hint's number, or a redo's file.
    detail: str


class History:
    """Every method but `note_if_possible` may raise DatabaseUnusable."""

    def __init__(self, set_root: Path) -> None:
        self._path = history_path()
        root = set_root.resolve()
        # The bundled set keeps its history wherever the judge is installed.
        self._set = "" if root == bundled_root() else _storable(str(root))

    def record(self, submission: Submission, report: Report) -> None:
        diagnosis = report.diagnosis
        row = (
            *(self._set, report.problem, _now()),
            *(_storable(submission.name), report.verdict.value, report.score, report.seed),
            *((diagnosis.id, diagnosis.message) if diagnosis else (None, None)),
            _storable(submission.source),
            json.dumps({each.file: each.source for each in submission.modules}),
            _counterexample_json(report),
        )
        with open_database(self._path, LAYOUT, write=True) as database:
            database.execute(f"INSERT INTO attempts VALUES (NULL{', ?' * len(row)})", row)

    def attempts(self) -> list[PastAttempt]:
        """Oldest first."""
        with open_database(self._path, LAYOUT, write=False) as database:
            query = f"SELECT {COLUMNS} FROM attempts WHERE problem_set = ? ORDER BY number"
            return [PastAttempt(*row) for row in database.execute(query, (self._set,))]

    def resubmitted(self) -> set[int]:
        """The attempts that a later one repeats: the same source, problem and mistake."""
        with open_database(self._path, LAYOUT, write=False) as database:
            query = """SELECT number FROM attempts WHERE problem_set = :set AND number NOT IN (
                SELECT max(number) FROM attempts WHERE problem_set = :set
                GROUP BY problem, mistake, source, modules)"""
            return {number for (number,) in database.execute(query, {"set": self._set})}

    def first_sent(self) -> dict[int, int]:
        """From each attempt that repeats the source of an earlier one, to the first of those."""
        with open_database(self._path, LAYOUT, write=False) as database:
            query = """SELECT * FROM (SELECT number, min(number) OVER (
                PARTITION BY problem, source, modules, verdict) AS first
                FROM attempts WHERE problem_set = ?) WHERE number > first"""
            return dict(database.execute(query, (self._set,)))

    def attempt(self, number: int) -> PastAttempt:
        with open_database(self._path, LAYOUT, write=False) as database:
            query = f"SELECT {COLUMNS}, source, modules FROM attempts WHERE number = ?"
            row = database.execute(query, (number,)).fetchone() if 0 < number < 2**63 else None
        if row is None:
            raise InputError(f"There is no attempt {number}. `judge progress ID` lists them.")
        return replace(PastAttempt(*row[:-1]), modules=json.loads(row[-1]))

    def of_attempt(self, number: int) -> "History":
        """That of the set which an existing attempt is of."""
        with open_database(self._path, LAYOUT, write=False) as database:
            query = "SELECT problem_set FROM attempts WHERE number = ?"
            (root,) = database.execute(query, (number,)).fetchone()
        return History(Path(root) if root else bundled_root())

    def hints_shown(self) -> dict[str, int]:
        with open_database(self._path, LAYOUT, write=False) as database:
            query = "SELECT problem, shown FROM hints WHERE problem_set = ?"
            return dict(database.execute(query, (self._set,)))

    def note_hints(self, problem: str, shown: int) -> None:
        with open_database(self._path, LAYOUT, write=True) as database:
            query = "INSERT OR REPLACE INTO hints VALUES (?, ?, ?)"
            database.execute(query, (self._set, problem, shown))

    def counterexamples(self, problem: str) -> list[MissedCase]:
        """Oldest first. One that several attempts missed is there for each."""
        with open_database(self._path, LAYOUT, write=False) as database:
            query = """SELECT number, counterexample FROM attempts WHERE problem_set = ?
                AND problem = ? AND counterexample IS NOT NULL ORDER BY number"""
            rows = database.execute(query, (self._set, problem))
            return [MissedCase(number, **json.loads(text)) for number, text in rows]

    def last_counterexample(self, problem: str) -> dict[str, Any] | None:
        """Its arguments, unless a solution has been accepted since."""
        with open_database(self._path, LAYOUT, write=False) as database:
            query = """SELECT counterexample FROM attempts WHERE problem_set = ? AND problem = ?
                AND (counterexample IS NOT NULL OR verdict = 'accepted') ORDER BY number DESC"""
            row = database.execute(query, (self._set, problem)).fetchone()
        return json.loads(row[0])["args"] if row and row[0] else None

    def kept_cases(self, problem: str) -> list[KeptCase]:
        """Oldest first."""
        with open_database(self._path, LAYOUT, write=False) as database:
            query = """SELECT number, json FROM kept_cases WHERE problem_set = ? AND problem = ?
                ORDER BY number"""
            rows = database.execute(query, (self._set, problem))
            return [KeptCase(number, json.loads(text)) for number, text in rows]

    def keep_case(self, problem: str, case: dict[str, Any]) -> bool:
        """False if it was kept already. `case` is any JSON object."""
        with open_database(self._path, LAYOUT, write=True) as database:
            query = "INSERT OR IGNORE INTO kept_cases VALUES (NULL, ?, ?, ?)"
            return database.execute(query, (self._set, problem, json.dumps(case))).rowcount > 0

    def drop_case(self, problem: str, number: int) -> bool:
        """False if there is no such kept case. Its number is never used again."""
        with open_database(self._path, LAYOUT, write=True) as database:
            query = "DELETE FROM kept_cases WHERE problem_set = ? AND problem = ? AND number = ?"
            row = (self._set, problem, number)
            return 0 < number < 2**63 and database.execute(query, row).rowcount > 0

    def events(self) -> list[PastEvent]:
        """Oldest first."""
        with open_database(self._path, LAYOUT, write=False) as database:
            query = """SELECT problem, time, kind, after_attempt, detail FROM events
                WHERE problem_set = ? ORDER BY number"""
            return [PastEvent(*row) for row in database.execute(query, (self._set,))]

    def note(self, problem: str, kind: EventKind, detail: str = "") -> None:
        with open_database(self._path, LAYOUT, write=True) as database:
            query = """INSERT INTO events
                SELECT NULL, ?, ?, ?, ?, coalesce(max(number), 0), ? FROM attempts"""
            database.execute(query, (self._set, problem, _now(), kind, _storable(detail)))

    def note_if_possible(self, problem: str, kind: EventKind) -> None:
        """For what only informs the schedule, and so should not fail for want of a history."""
        with contextlib.suppress(DatabaseUnusable):
            self.note(problem, kind)

    def interviews(self) -> list[str]:
        """As JSON, oldest first."""
        with open_database(self._path, LAYOUT, write=False) as database:
            query = "SELECT json FROM interviews WHERE problem_set = ? ORDER BY number"
            return [text for (text,) in database.execute(query, (self._set,))]

    @contextlib.contextmanager
    def changing_interviews(self) -> Iterator["InterviewRows"]:
        """One transaction, since a terminal and a page may both be at the same interview."""
        with open_database(self._path, LAYOUT, write=True) as database:
            database.execute("BEGIN IMMEDIATE")
            yield InterviewRows(database, self._set)
            database.execute("COMMIT")


class InterviewRows:
    def __init__(self, database: sqlite3.Connection, problem_set: str) -> None:
        self._database, self._set = database, problem_set

    def latest(self) -> str | None:
        query = "SELECT json FROM interviews WHERE problem_set = ? ORDER BY number DESC"
        row = self._database.execute(query, (self._set,)).fetchone()
        return row[0] if row else None

    def add(self, text: str) -> None:
        self._database.execute("INSERT INTO interviews VALUES (NULL, ?, ?)", (self._set, text))

    def replace_latest(self, text: str) -> None:
        query = """UPDATE interviews SET json = ?
            WHERE number = (SELECT max(number) FROM interviews WHERE problem_set = ?)"""
        self._database.execute(query, (text, self._set))


def now() -> datetime:
    """In whole seconds, as the history keeps it."""
    return datetime.fromtimestamp(int(time.time()), UTC)


def _now() -> str:
    return now().strftime("%Y-%m-%dT%H:%M:%SZ")


def _counterexample_json(report: Report) -> str | None:
    if (found := report.counterexample) is None:
        return None
    text = json.dumps({name: getattr(found, name) for name in MissedCase.__struct_fields__[1:]})
    return text if len(text) <= MAX_COUNTEREXAMPLE_CHARACTERS else None


def _storable(text: str) -> str:
    """File names need not be valid Unicode."""
    return text.encode(errors="backslashreplace").decode()
