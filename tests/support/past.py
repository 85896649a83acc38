"""Writes a learner's past into the history, at any time that a test likes."""

import contextlib
import itertools
import sqlite3
from datetime import timedelta

from judge.practice.history import History, now
from judge.practice.interview.state import changing_latest
from judge.problem.problem_set import bundled_root
from judge.storage.home import data_folder


class Past:
    def __init__(self, root=None):
        self.history = History(root or bundled_root())
        self._sources = itertools.count()

    def add(self, problem, steps, days_ago=0, minutes=5, file="a.py"):
        """`steps` are words: a verdict, an event, or `same` for the last source accepted again.

        A start or a redo is `minutes` before the rest.
        """
        end = now() - timedelta(days=days_ago)
        hints = itertools.count(1)
        for step in steps.split():
            time = end - timedelta(minutes=minutes if step in ("start", "redo") else 0)
            if step in ("start", "redo", "hint", "fix", "lesson"):
                detail = {"hint": lambda: str(next(hints)), "redo": lambda: "/old/redo.py"}
                self.history.note(problem, step, detail.get(step, str)())
                self._set_time("events", time)
            else:
                self._attempt(problem, step, file)
                self._set_time("attempts", time)

    def age_interview(self, seconds):
        """As if the latest, and all that happened in it, had been that much earlier."""
        shift = timedelta(seconds=seconds)
        with changing_latest(self.history) as interview:
            interview.started -= shift
            for each in interview.questions:
                each.opened = each.opened and each.opened - shift
                each.closed = each.closed and each.closed - shift
        for table in ("attempts", "events"):
            earlier = f"strftime('%Y-%m-%dT%H:%M:%SZ', time, '-{seconds} seconds')"
            self._execute(f"UPDATE {table} SET time = {earlier}")

    def _attempt(self, problem, step, file):
        if step != "same":
            self._source = f"# {next(self._sources)}"
        # An event carries the name of the set, and makes the file if there is none.
        self.history.note(problem, "start")
        self._execute(
            """INSERT INTO attempts (problem_set, problem, time, file, verdict, score, seed, source)
            SELECT problem_set, problem, time, ?, ?, 0, 0, ? FROM events
            ORDER BY number DESC LIMIT 1""",
            *(file, "accepted" if step == "same" else step, self._source),
        )
        self._execute("DELETE FROM events WHERE number = (SELECT max(number) FROM events)")

    def _set_time(self, table, time):
        self._execute(
            f"UPDATE {table} SET time = ? WHERE number = (SELECT max(number) FROM {table})",
            time.strftime("%Y-%m-%dT%H:%M:%SZ"),
        )

    def _execute(self, statement, *values):
        path = data_folder() / "history.sqlite3"
        with contextlib.closing(sqlite3.connect(path, isolation_level=None)) as database:
            database.execute("PRAGMA synchronous = OFF")
            database.execute(statement, values)
