"""What a student gets from a kit."""

import json
import shlex
import shutil

import pytest

import judge
from tests.kit.toy import IGNORES_NEGATIVES, RIGHT, STARTER
from tests.support.command import run_judge

OWN = {"numbers": [7, 7, 7]}


def with_answer(expected):
    return json.dumps({"args": OWN, "expected": expected})


def public_cases(kit):
    files = (kit / "reference/total/public").iterdir()
    return [json.loads(line) for file in files for line in file.read_text().splitlines()]


def test_the_statement_is_the_sets_own(kit, assignment):
    assert [each.id for each in judge.list_problems(problem_set=kit)] == ["total", "pick"]
    ours, theirs = (judge.show("pick", problem_set=e) for e in (kit, assignment.parent / "set"))
    for key in "statement", "signature", "constraints", "examples", "cpu_seconds":
        assert getattr(ours, key) == getattr(theirs, key)


def test_start_writes_the_instructors_starter_under_the_name_asked_for(kit, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert judge.start("total", problem_set=kit).name == "adding.py"
    assert (tmp_path / "adding.py").read_text(encoding="utf-8") == STARTER
    assert (
        judge.start("pick", problem_set=kit).read_text() == (kit / "starters/pick.py").read_text()
    )
    with pytest.raises(judge.InputError, match="Leave out --class"):
        judge.start("total", "other.py", as_class=True, problem_set=kit)


def test_a_pass_says_that_only_public_cases_ran(kit, assignment, solution):
    report = judge.submit(solution(RIGHT), growth=True, problem_set=kit)
    assert (report.accepted, report.public_only) == (True, True)
    assert report.message == "All 63 public cases passed."
    assert "Only the public cases were run" in report.notes[0]
    assert report.growth is None and "no growth to show" in report.notes[1]
    assert judge.progress(problem_set=kit).attempts
    assert not judge.progress(problem_set=assignment.parent / "set").attempts


def test_a_failure_shows_the_smallest_public_case_and_how_to_run_it(kit, solution):
    result = run_judge("submit", solution(IGNORES_NEGATIVES), "--set", kit, "--fix")
    assert result.returncode == 1
    assert "Smallest failing public case" in result.stdout and "no patch" in result.stdout
    inputs = [case["args"]["numbers"] for case in public_cases(kit)]
    (smallest,) = max(each for each in inputs if len(each) == 1 and each[0] < 0)
    assert f"total([{smallest}])\n    expected {smallest}\n    got      0" in result.stdout
    command = shlex.split(result.stdout.partition("judge run")[2].partition("\n")[0])
    report = judge.run(command[0], args=command[-1], problem_set=kit)
    assert (report.verdict, report.cases[0].call.expected) == ("wrong_answer", smallest)


@pytest.mark.slow
@pytest.mark.parametrize("step, proven", [("pass", True), ("at += 1", False)])
def test_an_endless_loop_is_reported(kit, solution, step, proven):
    source = f"def total(numbers):\n    at = 0\n    while at >= 0:\n        {step}\n"
    report = judge.submit(solution(source), problem_set=kit)
    assert (report.endless.kind, report.endless.proven) == ("loop", proven)
    assert report.counterexample.args == {"numbers": []}


def test_a_slip_is_named(kit, solution):
    source = "def total(numbers):\n    numbers = numbers.sort()\n    return numbers[0]\n"
    report = judge.submit(solution(source), problem_set=kit)
    assert report.verdict == "runtime_error" and [each.line for each in report.slips] == [2]


def test_an_own_case_is_checked_only_against_a_given_answer(kit, solution):
    file = solution(RIGHT)
    report = judge.run(file, args=OWN, problem_set=kit)
    call = report.cases[0].call
    assert (call.got, call.expected_known, call.display.expected) == (21, False, "not known")
    assert report.label == "Ran, but not fully checked"
    assert judge.run(file, args=with_answer(21), problem_set=kit).label == "Accepted"
    assert judge.run(file, args=with_answer(22), problem_set=kit).verdict == "wrong_answer"
    with pytest.raises(judge.InputError, match="99"):
        judge.run(file, args={"numbers": [100]}, problem_set=kit)


def test_a_kept_case_keeps_its_answer_and_decides_no_submission(kit, solution):
    file = solution(RIGHT)
    judge.cases("total", keep=with_answer(22), problem_set=kit)
    assert judge.run(file, problem_set=kit).verdict == "wrong_answer"
    report = judge.submit(file, problem_set=kit)
    assert report.accepted and "does not count" in report.notes[-1]
    judge.cases("total", keep=with_answer(21), problem_set=kit)
    assert len(judge.cases("total", keep=OWN, problem_set=kit).cases) == 1
    assert judge.run(file, problem_set=kit).label == "Accepted"


@pytest.mark.slow
def test_their_own_run_is_played_and_debugged(kit, solution, tmp_path):
    file = solution(IGNORES_NEGATIVES)
    played = judge.explain(file, args=OWN, out=tmp_path / "run.html", problem_set=kit)
    assert played.message == "Your code is played on your own input."
    assert "not known" in (tmp_path / "run.html").read_text(encoding="utf-8")
    result = run_judge("debug", file, "--set", kit, "--args", json.dumps(OWN), input="c\n")
    assert "(Pdb)" in result.stdout and "? Not checked" in result.stdout


NEEDING_THE_MODEL = {
    "stress": lambda file, **kit: judge.stress(file, **kit),
    "seed": lambda file, **kit: judge.submit(file, seed=1, **kit),
    "hint": lambda _, **kit: judge.hint("total", **kit),
    "solution": lambda _, **kit: judge.solution("total", **kit),
    "picture": lambda _, **kit: judge.explain(problem="total", **kit),
    "verify": lambda _, **kit: judge.verify(**kit),
    "new": lambda _, **kit: judge.new("more", **kit),
    "grade": lambda file, **kit: judge.grade(file.parent, f"{file}.out", problems="total", **kit),
    "kit": lambda file, **kit: judge.export_kit(f"{file}.out", problems="total", **kit),
    "zip": lambda file, **kit: judge.export_gradescope(f"{file}.zip", problems="total", **kit),
}


@pytest.mark.parametrize("command", NEEDING_THE_MODEL)
def test_what_needs_the_model_says_so(kit, solution, command):
    with pytest.raises(judge.InputError, match="is a kit for students, so it has no"):
        NEEDING_THE_MODEL[command](solution(RIGHT), problem_set=kit)


def test_a_kit_that_windows_saved_again_works(kit, solution, tmp_path):
    copy = shutil.copytree(kit, tmp_path / "kit")
    for path in filter(lambda each: each.is_file(), copy.rglob("*")):
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert judge.submit(solution(RIGHT), problem_set=copy).accepted


@pytest.mark.parametrize(
    "file, change, cause",
    [
        ("reference/total/public/sweep.jsonl", lambda text: text[:-9], "cut short"),
        ("reference/total/public/sweep.jsonl", lambda text: text.partition("\n")[2], "cut short"),
        ("reference/total/public/large.jsonl", None, "is missing"),
        ("problems/total.yaml", lambda text: text.replace("  format: 1", "  format: 2"), "Upgrade"),
    ],
)
def test_a_damaged_or_later_kit_is_refused(kit, solution, tmp_path, file, change, cause):
    path = shutil.copytree(kit, tmp_path / "kit") / file
    path.write_text(change(path.read_text())) if change else path.unlink()
    with pytest.raises(judge.InputError, match=f"{path.name}.* {cause}"):
        judge.submit(solution(RIGHT), "total", problem_set=tmp_path / "kit")


def test_a_student_who_forgets_the_set_is_reminded(kit):
    assert "add `--set .`" in run_judge("show", "total", cwd=kit).stderr
    assert run_judge("show", "total", "--set", ".", cwd=kit).stderr == ""


def test_a_zipped_kit_is_to_be_unzipped(kit, tmp_path):
    archive = shutil.make_archive(tmp_path / "kit", "zip", kit)
    with pytest.raises(judge.InputError, match="Unzip it"):
        judge.show("total", problem_set=archive)


@pytest.mark.slow
def test_an_interviews_debrief_speaks_of_no_lesson(kit, tmp_path):
    own = shutil.copytree(kit, tmp_path / "kit")
    (own / "problems/pick.yaml").unlink()
    (own / "adding.py").write_text(RIGHT)
    for step in ["interview"], ["submit", "adding.py"], ["interview", "--complexity", "O(n)"]:
        said = run_judge(*step, "--set", ".", cwd=own).stdout
    assert "A kit cannot check this." in said and "lesson" not in said


def test_an_interview_withholds_only_what_a_kit_has(kit, tmp_path):
    own = shutil.copytree(kit, tmp_path / "kit")
    (own / "problems/pick.yaml").unlink()
    (own / "adding.py").write_text(IGNORES_NEGATIVES)
    said = run_judge("interview", "--set", ".", cwd=own).stdout
    for step in "--skip", "--end":
        assert f"judge interview {step} --set .\n" in said
    notes = judge.submit(own / "adding.py", problem_set=own).notes
    assert notes[-1] == "Advice is withheld during the interview."
    with pytest.raises(judge.InputError, match="has no hints"):
        judge.hint("total", problem_set=own)
