import contextlib
import sqlite3
import subprocess

import pytest

import judge
from judge.practice.history import History
from judge.problem.problem_set import bundled_root
from tests.support.command import JUDGE, run_judge
from tests.support.sets import SOLUTION


def execute(path, statement):
    with contextlib.closing(sqlite3.connect(path)) as database:
        database.execute(statement)


def overwrite_a_page(path):
    data = path.read_bytes()
    path.write_bytes(data[:4096] + b"\xff" * 4096 + data[8192:])


MISHAPS = {
    "not a database": (lambda path: path.write_text("notes to self " * 50), "damaged"),
    "cut short": (lambda path: path.write_bytes(path.read_bytes()[:5000]), "damaged"),
    "one page ruined": (overwrite_a_page, "damaged"),
    "newer": (lambda path: execute(path, "PRAGMA user_version = 99"), "Upgrade"),
    "foreign": (lambda path: execute(path, "PRAGMA application_id = 7"), "another program"),
}


@pytest.mark.parametrize(("mishap", "cause"), MISHAPS.values(), ids=MISHAPS)
def test_an_unusable_history_is_left_alone(mishap, cause, history_file, solution, toy_set):
    judge.submit(solution(SOLUTION), problem_set=toy_set)
    mishap(history_file)
    before = history_file.read_bytes()

    report = judge.submit(solution(SOLUTION), problem_set=toy_set)
    assert report.accepted
    assert cause in report.notes[-1]
    assert cause in judge.hint("lock").notes[0]
    assert judge.list_problems()[0].status is None
    refused = run_judge("progress")
    assert (refused.returncode, str(history_file) in refused.stderr) == (2, True)
    assert history_file.read_bytes() == before


def test_a_history_that_cannot_be_written_blocks_no_verdict(history_file, solution, toy_set):
    history_file.mkdir()
    report = judge.submit(solution(SOLUTION), problem_set=toy_set)
    assert (report.accepted, "not recorded" in report.notes[-1]) == (True, True)


def test_looking_writes_no_history(history_file):
    assert (judge.progress().solved, judge.list_problems()[0].status) == (0, "new")
    assert not history_file.exists()


def test_judges_at_once_all_record_and_sets_stay_apart(solution, toy_set):
    command = [JUDGE, "submit", solution(SOLUTION), "--set", toy_set]
    for started in [subprocess.Popen(command, stdout=subprocess.DEVNULL) for _ in range(3)]:
        started.wait()
    assert [each.number for each in judge.progress(problem_set=toy_set).attempts] == [1, 2, 3]
    assert judge.progress().attempts == ()


def test_an_attempt_keeps_its_counterexample(solution, toy_set):
    report = judge.submit(solution(SOLUTION.replace("sum(", "len(")), problem_set=toy_set)
    (missed,) = History(toy_set).counterexamples(report.problem)
    found = report.counterexample
    assert (missed.attempt, missed.args, missed.expected) == (1, found.args, found.expected)


def test_a_case_is_kept_once_and_its_number_is_not_used_again():
    history = History(bundled_root())
    assert [history.keep_case("lock", {"x": x}) for x in (1, 2, 1)] == [True, True, False]
    assert [history.drop_case("lock", n) for n in (2, 2, 2**70)] == [True, False, False]
    history.keep_case("lock", {"x": 3})
    first, last = history.kept_cases("lock")
    assert (first.case, last.case, last.number > 2) == ({"x": 1}, {"x": 3}, True)
    assert history.kept_cases("two-sum") == []
