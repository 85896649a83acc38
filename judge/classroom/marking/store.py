"""The output folder: its private seed, the results so far, and the files written there."""

import contextlib
import hashlib
import itertools
import os
import re
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec

from judge.classroom.intake.marks_sheet import CSV_FILE
from judge.classroom.records import Judged
from judge.errors import InputError
from judge.storage.database import Layout, hold_lock, open_database
from judge.storage.files import NO_ROOM, remedy, write_atomically

SEED_FILE, DATABASE_FILE, LOCK_FILE = "seed.json", "state.sqlite3", ".grade.lock"
MAIL_MERGE_FILE, MOODLE_FILE = "mail-merge.csv", "moodle-feedback.zip"
OUTPUTS = (
    *("grades.csv", "upload.csv", "index.html", "feedback"),
    *(MOODLE_FILE, MAIL_MERGE_FILE, "results.json"),
)
# What `write_atomically` leaves if it is killed.
HALF_WRITTEN = re.compile(r"\.(.+)\.[0-9a-f]{12}\.tmp")
# Of pages that are made before any is written. Each may hold a large input.
PORTION_BYTES = 16 << 20
Files = Mapping[str, Callable[[], bytes]]
LAYOUT = Layout(
    noun="record of results",
    application_id=int.from_bytes(b"RJgr"),
    steps=(
        (
            "CREATE TABLE judged (key TEXT PRIMARY KEY, result BLOB NOT NULL)",
            "CREATE TABLE written (name TEXT, hash BLOB, PRIMARY KEY (name, hash))",
        ),
        ("CREATE TABLE inputs (key TEXT PRIMARY KEY, args TEXT NOT NULL)",),
        (
            "CREATE TABLE marks (student TEXT, problem TEXT, points REAL, comment TEXT,"
            " checked TEXT, marked_code TEXT, graded_code TEXT, PRIMARY KEY (student, problem))",
        ),
    ),
)


class SeedFile(msgspec.Struct):
    format: Literal[1]
    seed: int


class KeptMark(NamedTuple):
    """A row of the instructor's sheet, as the last run read it."""

    student: str
    problem: str
    points: float | None
    comment: str
    checked: str
    # Hashes: of the code that the report showed when the mark was given, and of the latest.
    marked_code: str
    graded_code: str


def new_seed() -> int:
    """Too many to guess, few enough for any reader of JSON, and never the public seed."""
    return (1 << 52) | int.from_bytes(os.urandom(7)) >> 4


@contextlib.contextmanager
def open_store(out: Path) -> Iterator["Store"]:
    """One run at a time has the folder."""
    in_use = f"Another `judge grade` is using {out}. Wait until it ends, or choose another --out."
    with contextlib.ExitStack() as stack:
        try:
            # A folder that is refused does not even gain a lock.
            _stored_seed(out)
            out.mkdir(mode=0o700, parents=True, exist_ok=True)
            stack.enter_context(hold_lock(out / LOCK_FILE, in_use))
            if (seed := _stored_seed(out)) is None:
                seed = new_seed()
                write_atomically(out / SEED_FILE, msgspec.json.encode(SeedFile(1, seed)))
        except OSError as error:
            advice = f"{remedy(error)}, or choose" if error.errno in NO_ROOM else "Choose"
            raise InputError(
                f"{out} cannot be used: {error.strerror}. {advice} another --out."
            ) from None
        with open_database(out / DATABASE_FILE, LAYOUT, write=True) as database:
            yield Store(out, seed, database)


def _stored_seed(out: Path) -> int | None:
    """None for a folder that is free to start in."""
    path = out / SEED_FILE
    # Before the seed is looked for: a run that starts meanwhile writes its seed first.
    taken = [name for name in (DATABASE_FILE, *OUTPUTS) if os.path.lexists(out / name)]
    if not path.exists():
        if DATABASE_FILE in taken:
            raise InputError(f"{path} is missing. Restore it, or start afresh in another --out.")
        if taken:
            raise InputError(
                f"{out / taken[0]} is not the judge's to replace. Choose another --out."
            )
        return None
    try:
        return msgspec.json.decode(path.read_bytes(), type=SeedFile).seed
    except msgspec.DecodeError as error:
        raise InputError(
            f"{path} is damaged, or from a newer release ({error}). It was left alone. "
            "Restore it, or start afresh in another --out."
        ) from None


class Store:
    def __init__(self, out: Path, seed: int, database: sqlite3.Connection) -> None:
        self.out, self.seed, self._database = out, seed, database

    def judged(self, key: str) -> Judged | None:
        row = self._database.execute("SELECT result FROM judged WHERE key = ?", (key,)).fetchone()
        try:
            return msgspec.json.decode(row[0], type=Judged) if row else None
        except msgspec.DecodeError:
            return None

    def keep(self, key: str, judged: Judged) -> None:
        row = (key, msgspec.json.encode(judged))
        self._database.execute("INSERT OR REPLACE INTO judged VALUES (?, ?)", row)

    def input(self, key: str) -> str | None:
        row = self._database.execute("SELECT args FROM inputs WHERE key = ?", (key,)).fetchone()
        return row[0] if row else None

    def keep_input(self, key: str, args: str) -> None:
        self._database.execute("INSERT OR REPLACE INTO inputs VALUES (?, ?)", (key, args))

    def marks(self) -> list[KeptMark]:
        return [KeptMark(*row) for row in self._database.execute("SELECT * FROM marks")]

    def keep_marks(self, marks: Iterable[KeptMark]) -> None:
        self._for_each("INSERT OR REPLACE INTO marks VALUES (?, ?, ?, ?, ?, ?, ?)", marks)

    def hand_over(self, name: str, data: bytes) -> None:
        """A new file that is the instructor's from now on, so `publish` leaves it alone."""
        self._put(name, data, set())

    def publish(self, files: Files) -> list[str]:
        """Write these, and remove earlier outputs that they no longer include. Returns warnings."""
        ours = set(self._database.execute("SELECT name, hash FROM written"))
        # Removals first: where case is ignored, an old name and a new one may be one file.
        warnings = [
            self._put(name, None, ours) for name in sorted(dict(ours).keys() - files.keys())
        ]
        current: set[tuple[str, bytes]] = set()
        for portion in _in_portions(files):
            rows = [(name, _hash(data)) for name, data in portion.items()]
            # Noted first, so that after a crash no file of the judge's is taken for the user's.
            self._for_each("INSERT OR IGNORE INTO written VALUES (?, ?)", rows)
            current.update(rows)
            warnings += (self._put(name, data, ours) for name, data in portion.items())
        self._for_each("DELETE FROM written WHERE name = ? AND hash = ?", ours - current)
        self._remove_half_written(
            {self._path_of(each) for each in [SEED_FILE, CSV_FILE, *dict(ours), *files]}
        )
        return list(filter(None, warnings))

    def _put(self, name: str, data: bytes | None, ours: set[tuple[str, bytes]]) -> str | None:
        """Without data, it removes the file. Returns a warning."""
        path, warning = self._path_of(name), None
        try:
            present = path.read_bytes() if path.exists() else None
            if present == data:
                return None
            if present is not None and (name, _hash(present)) not in ours:
                warning = f"{path} was not as the judge left it, and is kept as {_set_aside(path)}."
            if data is None:
                path.unlink(missing_ok=True)
            else:
                path.parent.mkdir(exist_ok=True)
                write_atomically(path, data)
        except OSError as error:
            raise InputError(
                f"{path} cannot be written: {error.strerror}. The results are kept. "
                f"{remedy(error)}, then run again."
            ) from None
        return warning

    def _path_of(self, name: str) -> Path:
        """Named in UTF-8 whatever the locale, as the report's links are."""
        return self.out / os.fsdecode(name.encode())

    def _for_each(self, statement: str, rows: Iterable[tuple[object, ...]]) -> None:
        self._database.execute("BEGIN")
        self._database.executemany(statement, rows)
        self._database.execute("COMMIT")

    def _remove_half_written(self, ours: set[Path]) -> None:
        for path in [*self.out.glob(".*.tmp"), *self.out.glob("feedback/.*.tmp")]:
            found = HALF_WRITTEN.fullmatch(path.name)
            if found and path.with_name(found[1]) in ours:
                with contextlib.suppress(OSError):
                    path.unlink()


def _in_portions(files: Files) -> Iterator[dict[str, bytes]]:
    portion: dict[str, bytes] = {}
    size = 0
    for name, make in files.items():
        portion[name] = make()
        size += len(portion[name])
        if size > PORTION_BYTES:
            yield portion
            portion, size = {}, 0
    yield portion


def _hash(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()


def _set_aside(path: Path) -> Path:
    names = (path.with_stem(f"{path.stem}.edited-{number}") for number in itertools.count(1))
    return path.rename(next(name for name in names if not os.path.lexists(name)))
