import contextlib
import json
import os
import random
import subprocess
import sys
from pathlib import Path

import pytest

import judge
from judge.api.catalogue import open_set
from judge.api.judging import start_engine
from judge.practice.attempt import Attempt
from judge.practice.interview.draw import draw
from judge.practice.interview.interviewer import Interviewer
from judge.practice.playback import playback
from judge.practice.review.sittings import USUAL_MINUTES
from tests.support.command import JUDGE, run_judge
from tests.support.interviews import right_answer, stage_interview, wrong_answer
from tests.support.past import Past
from tests.support.sets import SOLUTION


@pytest.fixture(autouse=True)
def past(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Past()


def submit(state, source):
    Path(state.file).write_text(source)
    return judge.submit(state.file)


def test_the_problems_fit_the_time_and_are_unseen_or_weak(past):
    catalogue = open_set(None).catalogue
    past.add("two-sum", "start accepted")
    past.add("3sum", "wrong_answer")
    listings, chance = {each.id: each for each in catalogue.listings}, random.Random(0)
    draws = [draw(catalogue, past.history, 45, chance) for _ in range(100)]
    for each in draws:
        assert 30 < sum(USUAL_MINUTES[listings[name].difficulty] for name in each) <= 45
        assert len({catalogue.pattern_of(name) for name in each}) == len(each)
    drawn = [name for each in draws for name in each]
    assert (drawn.count("two-sum"), drawn.count("3sum") > 2) == (0, True)
    assert "hard" not in {listings[name].difficulty for name in drawn}
    assert len(draw(catalogue, past.history, 1, chance)) == 1


def test_a_running_interview_withholds_help_in_every_command(past):
    past.add("two-sum", "wrong_answer", days_ago=2)
    state = stage_interview("two-sum", "3sum")
    for refused in (
        lambda: judge.hint("two-sum"),
        lambda: judge.solution("valid-anagram"),
        lambda: judge.explain(problem="lock"),
        lambda: judge.past_attempt(1),
    ):
        with pytest.raises(judge.InputError, match="withheld during the interview"):
            refused()
    report = submit(state, wrong_answer())
    assert report.counterexample and (report.repair, report.diagnosis) == (None, None)
    shown = judge.to_json([state, judge.show("two-sum"), judge.progress("two-sum").problems])
    assert not any(word in shown for word in ("easy", "Hashing", "3sum"))
    assert "two-sum" not in [each.id for each in judge.list_problems()]
    mastery = judge.progress().patterns
    assert sum(each.total for each in mastery) == len(judge.list_problems()) + 1
    assert (judge.progress().attempts, judge.past_attempt(2).mistake) == ((), None)

    (question,) = judge.interview("end").debrief.questions
    assert (question.solved, question.attempts, question.difficulty) == (False, 1, "easy")
    assert question.missed[0].call.startswith("two_sum(") and question.missed[0].advice
    assert judge.hint("two-sum").hints and judge.past_attempt(1)


@pytest.mark.slow
def test_the_clock_runs_between_commands_and_a_late_answer_does_not_count(past):
    state = stage_interview("two-sum", "3sum")
    past.age_interview(40 * 60)
    assert 0 < judge.interview().seconds_left <= 300
    past.age_interview(6 * 60)
    assert submit(state, right_answer()).accepted

    debrief = judge.interview().debrief
    assert (debrief.ran_out_of_time, debrief.seconds_used) == (True, 45 * 60)
    assert (debrief.solved, debrief.not_reached) == (0, 1)
    assert judge.interview("debrief").debrief == debrief
    assert judge.interview(minutes=20).seconds_left > 19 * 60


def test_an_answer_accepted_in_time_is_still_asked_about(past):
    submit(stage_interview("reverse-bits", "3sum"), right_answer("reverse-bits"))
    past.age_interview(50 * 60)
    assert judge.interview().stage == "complexity"
    (question,) = judge.interview("answer", time="O(1) time, linear space").debrief.questions
    checks = question.time.against_lesson, question.time.against_growth
    assert [each.outcome for each in checks] == ["same", "unknown"]
    assert question.space.against_lesson.outcome == "higher"


def test_a_step_out_of_turn_is_refused():
    with pytest.raises(judge.InputError, match="no interview yet"):
        judge.interview("end")
    with pytest.raises(judge.InputError, match="from 1 to 240"):
        judge.interview(minutes=0)
    stage_interview("two-sum", "3sum")
    with pytest.raises(judge.InputError, match="once your solution is accepted"):
        judge.interview("answer", time="n")
    with pytest.raises(judge.InputError, match="not over"):
        judge.interview("debrief")
    judge.interview("skip")
    with pytest.raises(judge.InputError, match="moved on"):
        Interviewer(open_set(None), Path()).skip(question=1)


def test_a_confined_face_goes_on_in_its_own_folder_from_the_last_submission(tmp_path):
    Path("two_sum_interview.py").write_text("mine")
    first = stage_interview("two-sum")
    submit(first, Path(first.file).read_text() + "def half(")
    (tmp_path / "served").mkdir()
    moved = Interviewer(open_set(None), tmp_path / "served", confined=True).look()
    assert Path(moved.file).parent == tmp_path / "served"
    assert Path(moved.file).read_text().strip().endswith("def half(")
    assert judge.interview().file == moved.file
    assert Path("two_sum_interview.py").read_text() == "mine" and Path(first.file).exists()


def test_a_set_with_no_lessons_or_patterns_has_an_interview_of_its_own(toy_set):
    state = judge.interview(problem_set=toy_set)
    assert judge.hint("two-sum").hints
    Path(state.file).write_text(SOLUTION)
    judge.submit(state.file, problem_set=toy_set)
    (question,) = judge.interview("answer", time="n", problem_set=toy_set).debrief.questions
    assert (question.solved, question.aloud) == (True, None)
    assert "gives no bound" in question.time.against_lesson.message


@pytest.mark.slow
def test_the_correct_search_is_not_played_during_an_interview(solution):
    file = solution(right_answer("gene-mutation"), "gene_mutation.py")

    def searches():
        with start_engine() as engine:
            attempt = Attempt(engine, file)
            played = playback(engine, attempt, attempt.run().cases[0].call, None, True)
        example = judge.show("gene-mutation").examples[0].args
        page = Path(judge.explain(file, args=example).page).read_text(encoding="utf-8")
        return played.search is not None, 'id="show-search"' in page

    assert searches() == (True, True)
    stage_interview("two-sum")
    assert searches() == (False, False)


@pytest.mark.slow
def test_a_whole_interview_without_a_terminal():
    state = stage_interview("two-sum", "3sum")
    assert "judge submit two_sum_interview.py" in run_judge("interview").stdout
    Path(state.file).write_text(right_answer())
    assert "judge interview" in run_judge("submit", state.file).stdout
    assert "--complexity" in run_judge("interview").stdout
    second = run_judge("interview", "--complexity", "n^3", "--space", "O(n)", "--json")
    assert json.loads(second.stdout)["problem"]["id"] == "3sum"
    debrief = run_judge("interview", "--skip").stdout
    for part in (
        "1 of 2 solved",
        "higher than the lesson's",
        "less steeply than you said",
        "aloud",
    ):
        assert part in " ".join(debrief.split())
    assert ("3sum", "lesson") in [(each.problem, each.kind) for each in Past().history.events()]


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_whole_interview_at_a_terminal_with_a_break():
    def converse(typed):
        ours, theirs = os.openpty()
        with subprocess.Popen([JUDGE, "interview"], stdin=theirs, stdout=theirs) as command:
            os.close(theirs)
            os.write(ours, typed.encode())
            shown = b""
            with contextlib.suppress(OSError):
                while part := os.read(ours, 4096):
                    shown += part
        os.close(ours)
        assert command.returncode == 0
        return shown.decode()

    file = Path(stage_interview("reverse-bits").file)
    assert "The clock runs on" in converse("what\nrun\nleave\n")
    file.write_text(right_answer("reverse-bits"))
    shown = converse("s\nquick\nconstant\n\n")
    assert "cannot be read" in shown and "It matches the lesson." in shown
