"""Sleep counts as time, and a submission has a limit for all its cases together."""

import pytest

import judge
from judge.grading.groups import AllCases
from judge.grading.plan import Batch
from tests.classroom.classes import RIGHT, grade_rows, write_folder
from tests.classroom.toy import function
from tests.support.engines import request_for, started_engine
from tests.support.sets import SPEC, write_set


def sleeper(seconds):
    return function("import time", f"time.sleep({seconds})", "return sum(numbers)")


def with_limits(root, limits):
    return write_set(root, SPEC.replace("cpu_seconds: 0.5", limits))


@pytest.mark.slow
def test_sleeping_past_the_limit_is_a_time_limit(solution, toy_set, backend):
    # Not long enough to be stopped, so the right answer does come back.
    file = solution(sleeper(1.35 * 0.5 * judge.doctor().time_scale))
    report = judge.run(file, problem_set=toy_set)
    assert (report.verdict, "slept" in report.message) == ("time_limit", True)


def test_a_short_sleep_is_accepted(solution, tmp_path):
    assert judge.run(
        solution(sleeper(0.05)), problem_set=with_limits(tmp_path, "cpu_seconds: 60")
    ).accepted


@pytest.mark.slow
def test_past_the_total_the_other_groups_are_time_limits_and_flagged(tmp_path):
    problems = with_limits(tmp_path / "set", "cpu_seconds: 30, total_seconds: 0.5")
    slow = function(
        "import time",
        "end = time.process_time() + 0.1 * (2 < len(numbers) < 9)",
        "while time.process_time() < end: pass",
        "return sum(numbers)",
    )
    download = write_folder(tmp_path / "class", {"slow": slow})

    results = judge.grade(download, tmp_path / "out", problems="total", problem_set=problems)

    judged = results.students[0].work[0].judged
    assert [each.verdict for each in judged.groups] == ["accepted"] * 2 + ["time_limit"] * 2
    assert grade_rows(tmp_path / "out")[1][-3] == "25"
    assert "ran out of its total time" in grade_rows(tmp_path / "out")[1][-1]
    assert "the limit for a whole submission" in (tmp_path / "out/feedback/slow.html").read_text()
    report = judge.submit(download / "slow/total.py", problem_set=problems)
    assert (report.verdict, report.failure.call) == ("time_limit", None)


@pytest.mark.parametrize(("limits", "total"), [("cpu_seconds: 5", 60), ("cpu_seconds: 100", 1200)])
def test_the_total_is_a_minute_unless_cases_are_long(limits, total, tmp_path):
    assert judge.show("total", problem_set=with_limits(tmp_path, limits)).total_seconds == total


def test_sleepers_do_not_hold_up_the_class(tmp_path):
    problems = with_limits(tmp_path / "set", "cpu_seconds: 120")
    asleep = sleeper("0.1 if numbers == [2, 3] else 100")
    sources = {"a": asleep, "b": f"{asleep}# again", "c": RIGHT}
    download, out = write_folder(tmp_path / "class", sources), tmp_path / "out"

    def stop_at_the_first_result(status):
        if " 1 of " in status:
            raise KeyboardInterrupt

    options = {"problems": "total", "problem_set": problems, "jobs": 2}
    with pytest.raises(KeyboardInterrupt):
        judge.grade(download, out, progress=stop_at_the_first_result, **options)
    for student in "ab":
        (download / student / "total.py").unlink()
    assert judge.grade(download, out, **options).reused == 1


def test_cases_that_ran_ahead_do_not_use_up_an_earlier_ones_total(tmp_path):
    cases = (
        "def sweep(rng): yield from ({'numbers': each} for each in ([60], [1]))\n"
        "def large(rng): yield from ({'numbers': [40, each]} for each in range(4))\n"
    )
    spec = SPEC.replace("cpu_seconds: 0.5", "cpu_seconds: 30, total_seconds: 1")
    source = function(
        "import time",
        "time.sleep(sum(numbers[:1]) / 100)",
        "return sum(numbers) + (numbers == [1])",
    )
    request = request_for(source, write_set(tmp_path, spec, cases=cases), plan=_OneCaseAtATime())
    with started_engine(cores=6) as engine:
        assert engine.judge(request).report.verdict == "wrong_answer"


class _OneCaseAtATime(AllCases):
    def batches(self, context, slots):
        return (Batch([case]) for batch in super().batches(context, slots) for case in batch.cases)
