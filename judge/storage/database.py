"""Versioned SQLite files. One that is damaged, foreign or newer is never written to."""

import contextlib
import sqlite3
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from judge.errors import InputError
from judge.storage.files import remedy
from judge.storage.home import NOWHERE

BUSY_SECONDS = 2
# SQLite gives these for a full disk, a quota and a lack of permission alike.
VAGUE_CODES = (sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY)
REMEDIES = {
    sqlite3.SQLITE_BUSY: "Close the program that holds it",
    sqlite3.SQLITE_CANTOPEN: "Check its path and permissions",
    sqlite3.SQLITE_FULL: "Make room on its disk",
    sqlite3.SQLITE_IOERR: "Check that its disk works, and has room",
    sqlite3.SQLITE_PERM: "Check its permissions",
    sqlite3.SQLITE_PROTOCOL: "Close the program that holds it",
    sqlite3.SQLITE_READONLY: "Check its permissions",
}


class Layout(NamedTuple):
    # As in "the history cannot be read".
    noun: str
    application_id: int
    # Each step's statements lead from one format to the next. A released step never changes.
    steps: tuple[tuple[str, ...], ...]

    @property
    def version(self) -> int:
        return len(self.steps)


class DatabaseUnusable(InputError):
    pass


@contextlib.contextmanager
def open_database(path: Path, layout: Layout, write: bool) -> Iterator[sqlite3.Connection]:
    """In the newest format. A reader changes no file, and sees a missing one as empty."""
    subject = f"The {layout.noun} in {path}"
    if path.parent == NOWHERE:
        raise DatabaseUnusable(
            f"The {layout.noun} cannot be kept: there is no home folder. "
            "Set JUDGE_HOME to the full path of a folder."
        )
    try:
        if write:
            path.parent.mkdir(parents=True, exist_ok=True)
        location = path if write or (path.exists() and path.stat().st_size) else ":memory:"
    except OSError as error:
        raise _cannot_be_used(subject, error.strerror, remedy(error)) from None
    try:
        with _connect(location, BUSY_SECONDS) as database, contextlib.ExitStack() as stack:
            # The version is read under the lock, so of two judges only one migrates.
            # On any failure, closing the connection rolls back.
            database.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            version = _version_of(database, layout, subject)
            if write and _pragma(database, "quick_check(1)") != "ok":
                raise _left_alone(subject, "is damaged")
            current = database
            if version < layout.version:
                if not write:
                    current = stack.enter_context(_connect(":memory:", 0))
                    database.backup(current)
                _migrate(current, layout, version, subject)
            database.execute("COMMIT")
            yield current
    except sqlite3.DatabaseError as error:
        raise _explained(error, subject, path.parent if write else None) from None


@contextlib.contextmanager
def hold_lock(path: Path, if_held: str) -> Iterator[None]:
    """Excludes other processes and threads. The system frees it if its holder is killed.

    The file stays, and stays empty: removing it would let two holders lock two files.
    """
    with contextlib.ExitStack() as stack:
        try:
            lock = stack.enter_context(_connect(path, 0))
            lock.execute("PRAGMA journal_mode = MEMORY")
            lock.execute("BEGIN IMMEDIATE")
            # Never committed. Without a write, a read-only file would seem to be locked.
            lock.execute("PRAGMA user_version = 1")
        except sqlite3.DatabaseError as error:
            if _code_of(error) == sqlite3.SQLITE_BUSY:
                raise InputError(if_held) from None
            raise _explained(error, f"The lock {path}", path.parent) from None
        yield


def _connect(location: Path | str, timeout: float) -> contextlib.closing[sqlite3.Connection]:
    return contextlib.closing(sqlite3.connect(location, timeout=timeout, isolation_level=None))


def _pragma(database: sqlite3.Connection, name: str) -> object:
    return database.execute(f"PRAGMA {name}").fetchone()[0]


def _version_of(database: sqlite3.Connection, layout: Layout, subject: str) -> int:
    """0 for a blank file."""
    owner, version = _pragma(database, "application_id"), _pragma(database, "user_version")
    if owner == version == _pragma(database, "schema_version") == 0:
        return 0
    if owner != layout.application_id:
        raise _left_alone(subject, "is another program's database")
    if not isinstance(version, int) or version < 1:
        raise _left_alone(subject, "is damaged")
    if version > layout.version:
        raise DatabaseUnusable(
            f"{subject} has format {version}, and this release reads up to {layout.version}. "
            "It was left alone. Upgrade ripple-judge."
        )
    return version


def _migrate(database: sqlite3.Connection, layout: Layout, version: int, subject: str) -> None:
    try:
        for step in layout.steps[version:]:
            for statement in step:
                database.execute(statement)
    except sqlite3.DatabaseError as error:
        if _code_of(error) in REMEDIES:
            raise
        cause = f"cannot be brought from format {version} to {layout.version} ({error})"
        raise _left_alone(subject, cause) from None
    database.execute(f"PRAGMA application_id = {layout.application_id}")
    database.execute(f"PRAGMA user_version = {layout.version}")


def _code_of(error: sqlite3.DatabaseError) -> int:
    """The primary result code, which errors that Python raises itself do not have."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _explained(
    error: sqlite3.DatabaseError, subject: str, written_folder: Path | None
) -> DatabaseUnusable:
    code = _code_of(error)
    if code in VAGUE_CODES and written_folder and (cause := _write_failure(written_folder)):
        return _cannot_be_used(subject, cause.strerror, remedy(cause))
    if code in REMEDIES:
        return _cannot_be_used(subject, error, REMEDIES[code])
    return _left_alone(subject, f"is damaged ({error})")


def _write_failure(folder: Path) -> OSError | None:
    """What the system itself says to a write there."""
    import tempfile

    try:
        with tempfile.TemporaryFile(dir=folder, buffering=0) as probe:
            probe.write(b"?")
    except OSError as error:
        return error
    return None


def _cannot_be_used(subject: str, cause: object, advice: str) -> DatabaseUnusable:
    return DatabaseUnusable(f"{subject} cannot be used: {cause}. {advice}.")


def _left_alone(subject: str, cause: str) -> DatabaseUnusable:
    return DatabaseUnusable(
        f"{subject} {cause}. It was left alone. Move it away to start a new one."
    )
