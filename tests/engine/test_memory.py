"""The judge's own memory is bounded, whatever it is given."""

import json
import resource
import subprocess
import sys

import pytest

import judge
from tests.classroom.toy import function
from tests.support.command import run_judge
from tests.support.sets import CASES, SOLUTION, SPEC, write_set

BUDGET_MIB = 300
# The peak of the judge's own process, without its children.
MEASURED = """
import atexit, re, sys
from judge.cli import main
status = lambda: open("/proc/self/status").read()
atexit.register(lambda: print(re.search(r"VmHWM:\\s*(\\d+)", status())[1], file=sys.stderr))
main()
"""
ROOMY = SPEC.replace("cpu_seconds: 0.5, memory_mib: 128", "cpu_seconds: 20, memory_mib: 512")
CHECKED = ROOMY.replace("returns: int", "returns: list[str]").replace(
    "examples:", "comparison: {checker: never}\nexamples:"
)
ANSWERS = {
    "nested lists": "[[[[[[[[[[]]]]]]]]]] * 850_000",
    "dicts": "[{'a': {}}] * 1_700_000",
    "short strings": "['ab'] * 3_000_000",
    "just small enough to check": "['ab'] * 400_000",
    "one long string": "'a' * 16_000_000",
    "a wide string": "'a' * 15_000_000 + chr(0x1F600)",
}


def measured(*arguments):
    command = [sys.executable, "-c", MEASURED, *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True)
    return done, int(done.stderr.split()[-1]) / 1024


@pytest.mark.slow
@pytest.mark.parametrize("name", ANSWERS)
def test_a_huge_answer_is_a_wrong_answer(name, solution, tmp_path):
    file = solution(function(f"return {ANSWERS[name]}"))
    done, peak = measured("submit", file, "--set", write_set(tmp_path, ROOMY), "--json")
    report = json.loads(done.stdout)
    assert report["verdict"] == "wrong_answer"
    assert peak < BUDGET_MIB and len(done.stdout) < 10_000


@pytest.mark.slow
def test_a_class_of_huge_answers_to_a_checker_fits_too(tmp_path):
    spec = CHECKED.replace("expected: 5", "expected: []").replace("expected: 0", "expected: []")
    never = (
        f"{CASES}\ndef never(args, expected, got):\n    return 'It is wrong.' if got else None\n"
    )
    problems = write_set(tmp_path / "set", spec, solution=function("return []"), cases=never)
    (download := tmp_path / "class").mkdir()
    for number, answer in enumerate(ANSWERS.values()):
        (download / f"s{number}.py").write_text(function(f"return {answer}"))
    options = ("--out", tmp_path / "out", "-p", "total", "--set", problems, "--jobs", 2, "--json")
    done, peak = measured("grade", download, *options)
    assert [each["total"] for each in json.loads(done.stdout)["students"]] == [0] * len(ANSWERS)
    assert peak < BUDGET_MIB


@pytest.mark.slow
def test_a_right_answer_may_be_as_large_as_the_expected_one(solution, tmp_path):
    spec = ROOMY[: ROOMY.index("examples:")].replace("returns: int", "returns: list[list[int]]") + (
        "comparison: {unordered: [0]}\n"
        "examples: [{args: {numbers: []}, expected: []}]\n"
        "groups: [{name: large, cases: [{args: {numbers: [99]}}]}]\n"
    )
    model = function("return [[each] for each in range(3000 * sum(numbers))]")
    backwards = solution(model.replace("))]", "))][::-1]"))
    assert judge.submit(backwards, problem_set=write_set(tmp_path, spec, solution=model)).accepted


@pytest.mark.parametrize(
    "answer",
    [
        "-10**4299",
        "10**4299",
        "10**5000",
        "[-10**4299]",
        "sys.set_int_max_str_digits(0) or 10**5000",
    ],
)
def test_an_enormous_number_is_a_wrong_answer(answer, solution, toy_set):
    report = judge.run(solution(function(f"return {answer}")), problem_set=toy_set)
    assert report.verdict == "wrong_answer"
    assert json.loads(judge.to_json(report))["counterexample"]["got_text"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("last", "cause"),
    [("{oops", "where a colon should be"), ("[" + "[]," * 5_000_000 + "[]]", "too large")],
    ids=["malformed", "huge"],
)
def test_a_large_file_of_cases_is_read_a_line_at_a_time(last, cause, solution, toy_set):
    line = json.dumps({"args": {"numbers": [-90] * 100}}, separators=(",", ":")) + "\n"
    count = ((64 << 20) - len(last)) // len(line)
    cases = solution(line * count + last, "cases.jsonl")
    done, peak = measured("run", solution(SOLUTION), "--set", toy_set, "--cases", cases)
    cases.unlink()
    assert done.returncode == 2 and f"cases.jsonl, line {count + 1}: " in done.stderr
    assert cause in done.stderr
    assert peak < BUDGET_MIB


@pytest.mark.parametrize(("memory_mib", "status"), [(256, 0), (2048, 3)])
def test_a_hard_limit_on_memory_need_only_leave_the_problems(
    memory_mib, status, solution, tmp_path
):
    problems = write_set(tmp_path, SPEC.replace("memory_mib: 128", f"memory_mib: {memory_mib}"))
    done = run_judge(
        *("submit", solution(SOLUTION), "--set", problems),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30)),
    )
    assert (done.returncode, "`ulimit -v`" in done.stdout) == (status, bool(status))
