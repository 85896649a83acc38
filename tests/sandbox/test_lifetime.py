"""However the judge ends, it leaves no process behind."""

import signal

import pytest

import judge
from tests.support.processes import ENDLESS, is_alive, judge_at_work, wait_until
from tests.support.sets import CASES, SOLUTION, SPEC, write_set

PATIENT = SPEC.replace("cpu_seconds: 0.5", "cpu_seconds: 100, problem_code_seconds: 100")


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_ending_the_judge_ends_its_children(ending, solution, tmp_path, backend):
    problems = write_set(tmp_path / "set", PATIENT)
    with judge_at_work("submit", solution(ENDLESS), "--set", problems) as (started, family, _):
        started.send_signal(ending)
        _, errors = started.communicate(timeout=30)
    wait_until(lambda: not any(map(is_alive, family)), seconds=10)
    assert (started.returncode, errors) == (130 if ending == signal.SIGINT else -9, b"")
    assert judge.submit(solution(SOLUTION), problem_set=problems).accepted


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_ending_the_judge_ends_a_hung_generator(ending, solution, tmp_path):
    hung = f"{CASES}\n\ndef large(rng):\n    while True:\n        pass\n"
    problems = write_set(tmp_path / "set", PATIENT, cases=hung)
    with judge_at_work("submit", solution(SOLUTION), "--set", problems) as (started, family, _):
        started.send_signal(ending)
        started.wait(timeout=30)
    wait_until(lambda: not any(map(is_alive, family)), seconds=10)
