"""A learner's submissions and hints, kept in one SQLite file."""

import json
import time
from pathlib import Path

from msgspec.structs import replace

from judge.errors import InputError
from judge.grading.results import Record, Report
from judge.problem.problem_set import bundled_root
from judge.storage.database import Layout, open_database
from judge.storage.home import data_folder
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
    ),
)
COLUMNS = "number, problem, time, file, verdict, score, seed, mistake, advice"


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


class History:
    """Every method may raise DatabaseUnusable."""

    def __init__(self, set_root: Path) -> None:
        self._path = data_folder() / "history.sqlite3"
        root = set_root.resolve()
        # The bundled set keeps its history wherever the judge is installed.
        self._set = "" if root == bundled_root() else _storable(str(root))

    def record(self, submission: Submission, report: Report) -> None:
        diagnosis = report.diagnosis
        row = (
            *(self._set, report.problem, time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())),
            *(_storable(submission.name), report.verdict.value, report.score, report.seed),
            *((diagnosis.id, diagnosis.message) if diagnosis else (None, None)),
            _storable(submission.source),
            json.dumps({each.file: each.source for each in submission.modules}),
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

    def attempt(self, number: int) -> PastAttempt:
        with open_database(self._path, LAYOUT, write=False) as database:
            query = f"SELECT {COLUMNS}, source, modules FROM attempts WHERE number = ?"
            row = database.execute(query, (number,)).fetchone() if 0 < number < 2**63 else None
        if row is None:
            raise InputError(f"There is no attempt {number}. `judge progress ID` lists them.")
        return replace(PastAttempt(*row[:-1]), modules=json.loads(row[-1]))

    def hints_shown(self) -> dict[str, int]:
        with open_database(self._path, LAYOUT, write=False) as database:
            query = "SELECT problem, shown FROM hints WHERE problem_set = ?"
            return dict(database.execute(query, (self._set,)))

    def note_hints(self, problem: str, shown: int) -> None:
        with open_database(self._path, LAYOUT, write=True) as database:
            query = "INSERT OR REPLACE INTO hints VALUES (?, ?, ?)"
            database.execute(query, (self._set, problem, shown))


def _storable(text: str) -> str:
    """File names need not be valid Unicode."""
    return text.encode(errors="backslashreplace").decode()
