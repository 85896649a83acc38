"""Versioned SQLite files. One that is damaged, foreign or newer is never written to."""

import contextlib
import sqlite3
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from judge.errors import InputError

BUSY_SECONDS = 2


class Layout(NamedTuple):
    # As in "the history cannot be read".
    noun: str
    application_id: int
    version: int
    tables: tuple[str, ...]


class DatabaseUnusable(InputError):
    pass


@contextlib.contextmanager
def open_database(path: Path, layout: Layout, write: bool) -> Iterator[sqlite3.Connection]:
    """To a reader, a file that does not exist yet is an empty one."""
    try:
        if write:
            path.parent.mkdir(parents=True, exist_ok=True)
        location = path if write or (path.exists() and path.stat().st_size) else ":memory:"
        with contextlib.closing(
            sqlite3.connect(location, BUSY_SECONDS, isolation_level=None)
        ) as connection:
            _prepare(connection, path, layout, write)
            yield connection
    except (sqlite3.OperationalError, OSError) as error:
        cause = getattr(error, "strerror", None) or error
        raise DatabaseUnusable(
            f"The {layout.noun} in {path} cannot be used: {cause}. "
            "Check its permissions, and that no other program holds it."
        ) from None
    except sqlite3.DatabaseError as error:
        raise _left_alone(path, layout, f"is damaged ({error})") from None


def _prepare(connection: sqlite3.Connection, path: Path, layout: Layout, write: bool) -> None:
    def pragma(name: str) -> object:
        return connection.execute(f"PRAGMA {name}").fetchone()[0]

    if pragma("schema_version") == 0 and pragma("user_version") == 0:
        connection.execute("BEGIN IMMEDIATE")
        # Another judge may have won the race.
        if pragma("schema_version") == 0:
            for table in layout.tables:
                connection.execute(table)
            connection.execute(f"PRAGMA application_id = {layout.application_id}")
            connection.execute(f"PRAGMA user_version = {layout.version}")
        connection.execute("COMMIT")
    if pragma("application_id") != layout.application_id:
        raise _left_alone(path, layout, "is another program's database")
    if (version := pragma("user_version")) != layout.version:
        raise DatabaseUnusable(
            f"The {layout.noun} in {path} has format {version}, and this release reads "
            f"{layout.version}. It was left alone. Upgrade ripple-judge."
        )
    if write and pragma("quick_check(1)") != "ok":
        raise _left_alone(path, layout, "is damaged")


def _left_alone(path: Path, layout: Layout, cause: str) -> DatabaseUnusable:
    return DatabaseUnusable(
        f"The {layout.noun} in {path} {cause}. It was left alone. Move it away to start a new one."
    )
