"""A further step, applied to the databases of the first release."""

import contextlib
import os
import shutil
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import pytest

from judge.classroom.marking import store
from judge.practice import history
from judge.storage import database
from judge.storage.database import DatabaseUnusable, open_database
from tests.released.pin import SAMPLES

RELEASED = {
    "history": ("history.sqlite3", history.LAYOUT, "attempts"),
    "results": ("results/state.sqlite3", store.LAYOUT, "judged"),
}


class Sample(NamedTuple):
    path: Path
    layout: database.Layout
    table: str

    def later(self, *more):
        """Its step would fail, or count 2, if it ran twice."""
        step = (
            f"ALTER TABLE {self.table} ADD COLUMN steps INTEGER DEFAULT 0",
            f"UPDATE {self.table} SET steps = steps + 1",
            *more,
        )
        return self.layout._replace(steps=(*self.layout.steps, step))

    def rows(self, layout, write):
        with open_database(self.path, layout, write) as opened:
            return opened.execute(f"SELECT * FROM {self.table}").fetchall()

    def migrated_rows(self):
        rows = self.rows(self.layout, write=False)
        assert len(rows) == 3
        return [(*row, 1) for row in rows]

    def execute(self, script):
        with contextlib.closing(sqlite3.connect(self.path)) as opened:
            opened.executescript(script)

    def files(self):
        return {path: path.read_bytes() for path in self.path.parent.iterdir()}


@pytest.fixture(params=RELEASED.values(), ids=RELEASED)
def sample(request, tmp_path):
    name, layout, table = request.param
    return Sample(shutil.copyfile(SAMPLES / "0.1.0" / name, tmp_path / "copy"), layout, table)


def test_a_writer_brings_the_file_up_to_date_once(sample):
    expected = sample.migrated_rows()
    assert sample.rows(sample.later(), write=True) == expected
    migrated = sample.files()
    assert sample.rows(sample.later(), write=True) == expected
    with pytest.raises(DatabaseUnusable, match=f"has format {sample.layout.version + 1}.*Upgrade"):
        sample.rows(sample.layout, write=True)
    assert sample.files() == migrated


@pytest.mark.parametrize("page_size", [4096, 512])
def test_a_reader_sees_the_new_format_and_changes_nothing(sample, page_size):
    sample.execute(f"PRAGMA page_size = {page_size}; VACUUM")
    expected, before = sample.migrated_rows(), sample.files()
    sample.path.chmod(0o444)
    assert sample.rows(sample.later(), write=False) == expected
    assert sample.files() == before


@pytest.mark.parametrize("write", [True, False])
def test_a_new_file_takes_every_step(sample, write):
    sample.path.unlink()
    with open_database(sample.path, sample.later(), write) as opened:
        assert opened.execute(f"SELECT steps FROM {sample.table}").fetchall() == []
    assert sample.path.exists() == write


@pytest.mark.parametrize("write", [True, False])
def test_a_step_that_fails_leaves_the_file_untouched(sample, write):
    before = sample.files()
    with pytest.raises(DatabaseUnusable, match=r"cannot be brought from format 1 .* left alone"):
        sample.rows(sample.later(f"CREATE UNIQUE INDEX one ON {sample.table} (steps)"), write)
    assert sample.files() == before


@pytest.mark.parametrize("write", [True, False])
@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("PRAGMA user_version = 99", "Upgrade"),
        ("PRAGMA user_version = -1", "damaged"),
        ("PRAGMA application_id = 7", "another program"),
        ("PRAGMA application_id = 0; PRAGMA user_version = 0", "another program"),
    ],
)
def test_a_newer_foreign_or_damaged_file_is_not_migrated(sample, change, cause, write):
    sample.execute(change)
    before = sample.files()
    with pytest.raises(DatabaseUnusable, match=cause):
        sample.rows(sample.later(), write)
    assert sample.files() == before


def test_judges_that_race_migrate_once(sample, monkeypatch):
    """Both have asked for the file before either gets it."""
    expected, asked, connect = sample.migrated_rows(), threading.Semaphore(0), sqlite3.connect

    def watched(*arguments, **options):
        opened = connect(*arguments, **options)
        opened.set_trace_callback(lambda text: text == "BEGIN IMMEDIATE" and asked.release())
        return opened

    monkeypatch.setattr(database, "BUSY_SECONDS", 300)
    monkeypatch.setattr(sqlite3, "connect", watched)
    with ThreadPoolExecutor() as pool, contextlib.closing(connect(sample.path)) as holder:
        holder.execute("BEGIN IMMEDIATE")
        judges = [pool.submit(sample.rows, sample.later(), True) for _ in range(2)]
        assert all(asked.acquire(timeout=300) for _ in judges)
    assert [each.result() for each in judges] == [expected, expected]


@pytest.mark.skipif(os.geteuid() == 0, reason="permissions do not stop root")
def test_a_read_only_file_is_not_called_damaged(sample):
    sample.path.chmod(0o444)
    with pytest.raises(DatabaseUnusable, match="Check its permissions"):
        sample.rows(sample.later(), write=True)


def test_a_fault_of_the_caller_is_not_blamed_on_the_file(sample):
    with pytest.raises(BrokenPipeError), open_database(sample.path, sample.layout, write=True):
        raise BrokenPipeError
