"""A problem that would cost right work its points stops a run. No other fault does."""

import pytest

import judge
from tests.classroom.classes import RIGHT, grades_in, write_folder
from tests.classroom.toy import CASES, SPEC, function, write_toy
from tests.support.command import run_judge

CHECKED = f"{SPEC}comparison: {{checker: check}}\n"


def with_checker(verdict):
    return {"spec": CHECKED, "cases": f"{CASES}def check(args, expected, got):\n    {verdict}\n"}


UNSOUND = {
    "an example": ({"solution": function("return sum(numbers) + 1")}, r"line 15: .* gives 6"),
    "a written case": ({"spec": SPEC.replace("expected: 0", "expected: 1")}, "line 19: .* gives 0"),
    "a checker": (with_checker("return 'Too big.' if got > 99 else None"), "checker rejects"),
}
HARMLESS = {
    "a lenient checker": with_checker("return None"),
    "a model that fails on a written case": {
        "solution": function("return numbers[0] + sum(numbers[1:])")
    },
    "a wrong brute force, and an unused file": {"brute": function("return -1"), "unused": ""},
}


@pytest.mark.parametrize(("files", "cause"), UNSOUND.values(), ids=UNSOUND)
def test_a_contradiction_stops_before_anything_is_written(files, cause, grade, out, tmp_path):
    problem_set = write_toy(tmp_path / "set", **files)
    with pytest.raises(judge.JudgeError, match=f"{cause}.* Nothing was graded"):
        grade({"a": RIGHT, "b": RIGHT}, problem_set=problem_set)
    with pytest.raises(judge.JudgeError, match=f"{cause}.* Nothing was exported"):
        judge.export_gradescope(out, problems="total", problem_set=problem_set)
    assert not out.exists()


@pytest.mark.slow
@pytest.mark.parametrize("files", HARMLESS.values(), ids=HARMLESS)
def test_a_set_that_gives_right_work_its_points_still_grades(files, grade, out, tmp_path):
    problem_set = write_toy(tmp_path / "set", **files)
    grade({"a": RIGHT, "b": RIGHT}, problem_set=problem_set)
    assert grades_in(out) == {"a": "100", "b": "100"}
    judge.export_gradescope(tmp_path / "a.zip", problems="total", problem_set=problem_set)


def test_an_autograder_whose_cases_cannot_be_built_is_not_written(out, tmp_path):
    problem_set = write_toy(tmp_path / "set", cases=CASES.replace("200", "501"))
    with pytest.raises(judge.JudgeError, match=r"cases\.py, line 10: `large` yields an invalid"):
        judge.export_gradescope(out, problems="total", problem_set=problem_set)
    assert not out.exists()


def test_a_pass_is_kept_until_the_problem_changes(grade, out, tmp_path):
    loads = tmp_path / "loads"
    counting = f"open({str(loads)!r}, 'a').write('x')\n{RIGHT}"
    problem_set = write_toy(tmp_path / "set", solution=counting)
    download = write_folder(tmp_path / "class", {"a": RIGHT, "b": RIGHT})
    grade({}, problem_set=problem_set)
    loads.unlink()
    grade({}, problem_set=problem_set)
    assert not loads.exists()

    write_toy(problem_set, solution=function("return 0"))
    done = run_judge("grade", download, "--out", out, "-p", "total", "--set", problem_set)
    assert done.returncode == 3 and "Correct whichever is wrong" in " ".join(done.stderr.split())
    assert grades_in(out) == {"a": "100", "b": "100"}
