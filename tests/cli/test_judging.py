import json
import os
import pty
import shlex
import subprocess

import pytest

import judge
from tests.support.command import JUDGE, run_judge
from tests.support.sets import SOLUTION, write_set

WRONG = "def total(numbers):\n    print('adding', numbers)\n    return sum(numbers) + 1\n"
CONTRACT_KEYS = {
    *("format", "problem", "seed", "score", "verdict", "message", "cases"),
    *("counterexample", "diagnosis", "growth", "sandbox"),
}


@pytest.mark.parametrize("command", ["run", "submit"])
@pytest.mark.parametrize(
    ("source", "status", "verdict"), [(SOLUTION, 0, "accepted"), (WRONG, 1, "wrong_answer")]
)
def test_json_and_exit_status(solution, toy_set, command, source, status, verdict):
    done = run_judge(command, solution(source), "--set", toy_set, "--json")
    report = json.loads(done.stdout)
    assert (done.returncode, done.stderr) == (status, "")
    assert report.keys() >= CONTRACT_KEYS
    assert (report["format"], report["verdict"], report["score"]) == (1, verdict, 1 - status)
    assert report["cases"][0].keys() >= {"name", "group", "verdict", "cpu_seconds", "peak_mib"}
    assert report["sandbox"]["layers"] == ["policy", "process", "limits", "kernel"]


def test_failure_shows_input_values_and_prints_and_can_be_run_again(solution, toy_set):
    text = run_judge("submit", solution(WRONG), "--set", toy_set).stdout
    assert all(part in text for part in ("Wrong answer", "total([", "expected", "got", "│ adding"))
    assert "\x1b" not in text
    again = run_judge(*shlex.split(text.partition("Run it again")[2].strip().splitlines()[0])[1:])
    assert again.returncode == 1
    assert "your case" in again.stdout


def test_traceback_holds_only_the_users_frames(solution, toy_set):
    source = "def helper(n):\n    return random.choice([])\n\ndef total(n):\n    return helper(n)\n"
    report = judge.submit(solution(source), problem_set=toy_set)
    assert report.message.startswith("IndexError")
    assert [
        (frame.line, frame.function, frame.code) for frame in report.failure.call.traceback
    ] == [
        (5, "total", "return helper(n)"),
        (2, "helper", "return random.choice([])"),
    ]


def on_a_terminal(arguments, **variables):
    ours, theirs = pty.openpty()
    environment = {**os.environ, "TERM": "xterm", **variables}
    command = [JUDGE, *map(str, arguments)]
    with subprocess.Popen(command, stdout=theirs, stderr=theirs, env=environment):
        os.close(theirs)
        shown = b""
        try:
            while data := os.read(ours, 65536):
                shown += data
        except OSError:
            pass  # How a terminal says that the other end has closed.
    os.close(ours)
    return shown.decode()


def test_a_terminal_gets_colour_and_progress(solution, toy_set):
    arguments = ["submit", solution(SOLUTION), "--set", toy_set]
    coloured, plain = on_a_terminal(arguments), on_a_terminal(arguments, NO_COLOR="1")
    assert "\x1b[32m" in coloured
    assert "passed, now in" in coloured
    assert "\x1b" not in plain
    assert "Accepted" in plain


def test_a_statement_is_rendered_on_a_terminal():
    shown = on_a_terminal(["show", "lock"])
    assert "\x1b[" in shown
    assert "```" not in shown


def test_own_cases_take_answers_from_the_file_or_the_model(solution, toy_set):
    lines = '{"args": {"numbers": [4, 4]}}\n\n{"args": {"numbers": [1]}, "expected": 9}\n'
    report = judge.run(solution(SOLUTION), problem_set=toy_set, cases=solution(lines, "c.jsonl"))
    assert [(case.name, case.verdict, case.call.expected) for case in report.cases] == [
        ("line 1", "accepted", 8),
        ("line 3", "wrong_answer", 9),
    ]
    assert report.score == 0.5


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--args", "{x: 1, y: a}"], "a shell may have removed"),
        (["--args", '{"x": 1}'], "the arguments must be x, y"),
        (["--args", '{"x": true, "y": 0}'], "x is a bool, not an int"),
        (["--args", '{"x": 200, "y": 200}'], "breaks the rule"),
        (["--cases", "absent.jsonl"], "absent.jsonl does not exist"),
        (["-p", "knight-move"], "Did you mean `knight-moves`?"),
        (["--set", "nowhere"], "not a problem set"),
    ],
)
def test_unusable_input_is_status_2(solution, options, cause):
    done = run_judge("run", solution("def knight_moves(x, y): ..."), *options)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
    assert "Traceback" not in done.stderr


def test_a_fault_of_the_problem_is_status_3(solution, tmp_path):
    broken = write_set(tmp_path / "set", cases="def sweep(rng):\n    yield 1 / 0\n")
    done = run_judge("submit", solution(SOLUTION), "--set", broken, "--json")
    assert done.returncode == 3
    assert json.loads(done.stdout)["verdict"] == "judge_error"


def test_policy_off_needs_the_kernel_layer(solution, toy_set, monkeypatch):
    monkeypatch.setenv("JUDGE_BACKEND", "portable")
    arguments = ["run", solution(SOLUTION), "--set", toy_set, "--policy", "off", "--json"]
    refused = run_judge(*arguments)
    assert refused.returncode == 2
    assert "Unset JUDGE_BACKEND. If you trust the code, add --allow-weak-sandbox" in refused.stderr
    report = json.loads(run_judge(*arguments, "--allow-weak-sandbox").stdout)
    assert report["sandbox"]["layers"] == ["process", "limits"]
    assert "kernel layer is off" in report["notes"][0]


def test_a_function_in_a_comment_does_not_choose_the_problem(solution):
    source = "# def open_lock(dead, target):\ndef knight_moves(x, y):\n    return 0\n"
    assert judge.run(solution(source)).problem == "knight-moves"
