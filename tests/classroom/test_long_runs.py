"""Crashes, reruns and faults of the judge."""

import contextlib
import signal
import sqlite3
import subprocess
from subprocess import PIPE

import pytest

import judge
from judge.grading.problem_context import ProblemContext
from tests.classroom import classes
from tests.classroom.classes import RIGHT, WRONG, grades_in
from tests.classroom.toy import CASES, SPEC, write_toy
from tests.support.command import run_judge
from tests.support.mishaps import command_after, run_judge_after


def files_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*")}


def counts(results):
    return results.judged_now, results.reused


# The judge dies as it is about to store its second result.
ON_SECOND_RESULT = """
def watch(database):
    database.set_trace_callback(lambda statement: sys.audit("statement", statement))
import sqlite3
connect = sqlite3.connect
sqlite3.connect = lambda *given, **options: watch(opened := connect(*given, **options)) or opened
at("statement", "INTO judged", die, count=2)
"""
# When it is killed, and how many of three results are stored by then.
KILLS = {
    "with the seed half written": ("at('os.rename', 'seed.json', die)", 0),
    "with only a seed": ("at('sqlite3.connect', 'state', die)", 0),
    "between results": (ON_SECOND_RESULT, 1),
    "with a page half written": ("at('os.rename', '.html.', die, count=3)", 3),
}


@pytest.mark.slow
@pytest.mark.parametrize(("kill", "stored"), KILLS.values(), ids=KILLS)
def test_a_rerun_after_sigkill_ends_in_the_same_grades(kill, stored, tmp_path, out, toy):
    students = classes.generate_class(3, ["right", "right", "empty"])
    download = classes.write_download(tmp_path / "class.zip", students)
    killed = run_judge_after(kill, "grade", download, "--out", out, "-p", "total", "--set", toy)
    assert killed.returncode == -signal.SIGKILL

    results = judge.grade(download, out, problems="total", problem_set=toy)

    assert (counts(results), results.warnings) == ((3 - stored, stored), ())
    assert grades_in(out) == classes.grades_due(students)
    assert files_in(out) == {
        *(".grade.lock", "seed.json", "state.sqlite3", "grades.csv", "index.html", "results.json"),
        *("hand-marks.csv", "mail-merge.csv"),
        *("feedback", *(f"feedback/{student}.html" for student in students)),
    }


@pytest.mark.slow
@pytest.mark.parametrize("is_new", [True, False], ids=["new folder", "used folder"])
def test_a_second_run_on_one_folder_is_refused(is_new, grade, tmp_path, out, toy):
    download = classes.write_folder(tmp_path / "class", {"a": RIGHT, "b": RIGHT})
    if not is_new:
        grade({})
    arguments = "grade", download, "--out", out, "-p", "total", "--set", toy
    point = ("open", ".seed.json.") if is_new else ("sqlite3.connect", "state")
    pause = f"at(*{point}, lambda: (os.write(1, b'paused\\n'), os.read(0, 1)))"
    with subprocess.Popen(command_after(pause, *arguments), stdin=PIPE, stdout=PIPE) as first:
        assert first.stdout.readline() == b"paused\n"
        before = files_in(out)
        second = run_judge(*arguments)
        assert files_in(out) == before
        first.communicate()
    assert (first.returncode, second.returncode) == (0, 2)
    assert f"Another `judge grade` is using {out}" in second.stderr
    assert grades_in(out) == {"a": "100", "b": "100"}


def test_a_run_in_the_same_process_is_refused_and_frees_nothing(grade, out, toy, tmp_path):
    statuses = []

    def start_others(status):
        if " 0 of " in status:
            with pytest.raises(judge.InputError, match="Another `judge grade`"):
                grade({})
            line = "grade", tmp_path / "class", "--out", out, "-p", "total", "--set", toy
            statuses.append(run_judge(*line).returncode)

    grade({"a": RIGHT, "b": RIGHT}, progress=start_others)
    assert statuses == [2]


def test_results_are_kept_as_they_come(grade):
    def interrupt(status):
        if " 2 of " in status:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        grade({f"s{number}": f"{RIGHT}MARK = {number}" for number in range(5)}, progress=interrupt)
    assert counts(grade({})) == (3, 2)


def test_only_what_is_new_or_changed_is_judged(grade, out):
    first = grade({"a": RIGHT, "twin": RIGHT, "b": WRONG})
    assert counts(first) == (2, 0)
    again = grade({})
    assert (counts(again), again.seed, again.students) == ((0, 2), first.seed, first.students)

    assert counts(grade({"b": f"{RIGHT}# mended", "late": f"{WRONG}# late"})) == (2, 1)
    assert grades_in(out) == {"a": "100", "twin": "100", "b": "100", "late": "0"}


@pytest.mark.slow
def test_a_changed_problem_or_policy_regrades(grade, out, tmp_path):
    problem_set = write_toy(tmp_path / "set")
    partly = classes.KINDS["wrong when long"].source
    grade({"a": RIGHT, "b": partly}, problem_set=problem_set)

    write_toy(problem_set, SPEC.replace("weight: 2", "weight: 8"))
    assert counts(grade({}, problem_set=problem_set)) == (2, 0)
    assert grades_in(out)["b"] == "20"
    write_toy(problem_set, cases=CASES.replace("200", "50"))
    assert counts(grade({}, problem_set=problem_set)) == (2, 0)
    assert grades_in(out)["b"] == "100"
    assert counts(grade({}, problem_set=problem_set, policy=False)) == (2, 0)


def test_an_edit_that_changes_no_result_regrades_nobody(grade, tmp_path):
    problem_set = write_toy(tmp_path / "set")
    grade({"a": RIGHT, "b": WRONG}, problem_set=problem_set)
    write_toy(problem_set, f"{SPEC}hints: [Add them up.]\n")
    (problem_set / "reference/for_other_problems.py").write_text("UNUSED = 1\n")
    assert counts(grade({}, problem_set=problem_set)) == (0, 2)


def test_a_damaged_result_is_judged_again(grade, out):
    grade({"a": RIGHT, "b": WRONG})
    with contextlib.closing(sqlite3.connect(out / "state.sqlite3")) as database, database:
        database.execute("UPDATE judged SET result = '{' WHERE rowid = 1")
    assert counts(grade({})) == (1, 1)


def test_a_fault_of_the_problem_is_blank_and_flagged_and_tried_again(grade, out, tmp_path):
    # The problem's own files stay the same, so only a retry can mend the grades.
    (outage := tmp_path / "outage").touch()
    cases = f"import os\nassert not os.path.exists({str(outage)!r})\n{CASES}"
    problem_set = write_toy(tmp_path / "set", cases=cases)
    download = classes.write_folder(tmp_path / "class", {"a": RIGHT, "b": WRONG})

    done = run_judge("grade", download, "--out", out, "-p", "total", "--set", problem_set)

    assert done.returncode == 3
    assert "The judge failed on 2 of the files" in done.stdout
    assert grades_in(out) == {"a": "", "b": ""}
    assert all("judge error" in row[-1] for row in classes.grade_rows(out)[1:])
    page = (out / "feedback/a.html").read_text()
    assert "not graded yet" in page and "cases.py" not in page
    outage.unlink()
    assert counts(grade({}, problem_set=problem_set)) == (2, 0)
    assert grades_in(out) == {"a": "100", "b": "0"}


def test_a_bug_that_one_file_trips_costs_only_that_file(grade, out, monkeypatch):
    compile_it = ProblemContext.compile

    def tripped(self, submission, *rest, **options):
        assert submission.source != WRONG
        return compile_it(self, submission, *rest, **options)

    with monkeypatch.context() as patch:
        patch.setattr(ProblemContext, "compile", tripped)
        assert grade({"a": RIGHT, "b": WRONG}).has_judge_errors
    assert grades_in(out) == {"a": "100", "b": ""}
    assert counts(grade({})) == (1, 1)


@pytest.mark.slow
@pytest.mark.parametrize("policy", [True, False])
def test_a_weak_sandbox_is_refused_unless_allowed(policy, grade, out, monkeypatch):
    monkeypatch.setenv("JUDGE_BACKEND", "portable")
    with pytest.raises(judge.InputError, match="--allow-weak-sandbox"):
        grade({"a": RIGHT, "b": RIGHT}, policy=policy)
    assert not out.exists()

    grade({}, policy=policy, allow_weak_sandbox=True)
    monkeypatch.delenv("JUDGE_BACKEND")
    kept = grade({}, policy=policy)
    assert grades_in(out) == {"a": "100", "b": "100"}
    assert any("without the sandbox's kernel layer" in each for each in kept.warnings)
