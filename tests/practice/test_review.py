import json
import shutil
from pathlib import Path

import pytest

import judge
from judge.api.catalogue import open_set
from judge.practice.fresh_file import write_fresh_file
from judge.problem.detection import detect_problem
from tests.released.pin import SAMPLES
from tests.support.command import run_judge
from tests.support.interviews import right_answer
from tests.support.past import Past

TWO_SUM = right_answer()


@pytest.fixture
def past(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Past()


def only_review():
    schedule = judge.review()
    (review,) = (*schedule.due, *schedule.upcoming)
    return review


@pytest.mark.parametrize(
    ("steps", "minutes", "rating", "days"),
    [
        ("start accepted", 5, "easy", 8),
        ("start compile_error accepted lesson hint", 5, "easy", 8),
        ("start accepted", 12, "good", 2),
        ("accepted", 5, "good", 2),
        ("start accepted", 150, "good", 2),
        ("start wrong_answer accepted", 5, "good", 2),
        ("start accepted", 25, "hard", 1),
        ("start wrong_answer time_limit wrong_answer accepted", 5, "hard", 1),
        ("start hint accepted", 5, "hard", 1),
        ("start wrong_answer fix fix fix accepted", 5, "hard", 1),
        ("start hint hint wrong_answer fix accepted", 5, "again", 1),
        ("start lesson accepted", 5, "again", 1),
    ],
)
def test_a_sitting_is_rated_by_what_it_took(steps, minutes, rating, days, past):
    past.add("two-sum", steps, days_ago=30, minutes=minutes)
    review = only_review()
    assert (review.rating, review.reviews, review.days_left + 30) == (rating, 1, days)


def test_an_unsolved_problem_is_not_reviewed_but_its_help_counts_later(past):
    past.add("two-sum", "start hint wrong_answer", days_ago=3)
    assert (judge.review().due, judge.review().upcoming) == ((), ())
    past.add("two-sum", "accepted")
    assert only_review().reason == "solved after 1 failed attempt and 1 hint"


def test_one_sitting_is_one_review_and_an_old_file_sent_again_is_none(past):
    past.add("two-sum", "start accepted wrong_answer accepted redo accepted", days_ago=20)
    past.add("two-sum", "same")
    review = only_review()
    assert (review.reviews, review.rating, review.days_left) == (1, "easy", -12)
    past.add("two-sum", "redo same", file="redo.py")
    assert (only_review().reviews, only_review().days_left > 8) == (2, True)


@pytest.mark.parametrize(("days_ago", "rating"), [(5, "easy"), (0, "again")])
def test_a_lesson_read_before_a_redo_counts_only_in_its_sitting(days_ago, rating, past):
    past.add("two-sum", "accepted", days_ago=9)
    past.add("two-sum", "lesson", days_ago=days_ago)
    past.add("two-sum", "redo accepted")
    assert only_review().rating == rating


def test_a_failed_redo_is_a_lapse_once_the_sitting_is_over(past):
    past.add("two-sum", "start accepted", days_ago=40)
    past.add("3sum", "start accepted", days_ago=40)
    past.add("two-sum", "redo wrong_answer", days_ago=1)
    past.add("3sum", "redo wrong_answer")
    schedule = judge.review()
    ratings = {each.problem: each.rating for each in (*schedule.due, *schedule.upcoming)}
    assert ratings == {"two-sum": "again", "3sum": "easy"}
    assert "3sum" in [each.problem for each in schedule.due]


def test_a_time_in_the_future_counts_as_today(past):
    past.add("two-sum", "start accepted", days_ago=-400)
    assert only_review().days_left == 8


def test_what_is_most_likely_forgotten_comes_first_also_in_progress(past):
    past.add("two-sum", "start accepted", days_ago=9)
    past.add("3sum", "lesson accepted", days_ago=4)
    past.add("valid-anagram", "accepted")
    listed = json.loads(run_judge("review", "--json").stdout)
    assert [each["problem"] for each in listed["due"]] == ["3sum", "two-sum"]
    assert [each["problem"] for each in listed["upcoming"]] == ["valid-anagram"]
    assert "Due   3sum, two-sum: judge review" in run_judge("progress").stdout


@pytest.mark.slow
def test_a_redo_keeps_every_file_and_starts_the_hints_again(past):
    with pytest.raises(judge.InputError, match="not solved yet"):
        judge.redo("two-sum")
    judge.hint("two-sum", 3)
    past.add("two-sum", "accepted", days_ago=9)
    for name in ("two_sum.py", "two_sum_redo.py"):
        Path(name).write_text("mine")

    redo = judge.redo("1")
    assert (redo.file, redo.resumed) == ("two_sum_redo_02.py", False)
    assert "NotImplementedError" in Path(redo.file).read_text()
    Path(redo.file).write_text(TWO_SUM)
    assert (judge.redo("1").file, judge.redo("1").resumed) == (redo.file, True)
    assert len(judge.hint("two-sum").hints) == 1
    assert "not finished your redo" in run_judge("solution", "1", input="n\n").stderr
    assert judge.submit(redo.file).accepted

    review = only_review()
    assert (review.reviews, review.redo, review.rating) == (2, None, "hard")
    assert Path("two_sum.py").read_text() == Path("two_sum_redo.py").read_text() == "mine"


@pytest.mark.slow
def test_the_commands_record_a_start_a_fix_and_the_lesson(past):
    file = judge.start("two-sum")
    file.write_text(TWO_SUM.replace("target - ", "target + "))
    assert "\n    +" in run_judge("submit", file, "--fix").stdout
    judge.solution("two-sum")
    file.write_text(TWO_SUM)
    judge.submit(file)
    assert only_review().reason == "solved in 1 min after 1 failed attempt, 1 fix and the lesson"


def test_sending_the_old_solution_again_leaves_a_redo_open(past):
    Path("two_sum.py").write_text(TWO_SUM)
    judge.submit("two_sum.py")
    redo = judge.redo("two-sum")
    judge.submit("two_sum.py")
    assert (judge.redo("two-sum").file, judge.redo("two-sum").resumed) == (redo.file, True)


def test_a_second_redo_is_not_taken_for_the_problems_sequel(tmp_path):
    for _ in range(2):
        file = write_fresh_file(tmp_path, "house-robber", "redo", "")
    found = detect_problem(open_set(None), file.name, right_answer("house-robber"))
    assert found.spec.id == "house-robber"


def test_a_released_history_counts_with_its_hints(history_file):
    shutil.copy(SAMPLES / "0.1.0/history.sqlite3", history_file)
    before, (solved,) = history_file.read_bytes(), judge.list_problems(status="solved")
    assert only_review().problem == solved.id
    assert history_file.read_bytes() == before
    hints = {(each.problem, each.detail) for each in Past().history.events()}
    assert hints == {(each.id, str(each.hints)) for each in judge.list_problems() if each.hints}
    assert hints
