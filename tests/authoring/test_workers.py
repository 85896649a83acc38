"""Several problems are verified side by side, in processes."""

import signal
import threading

import pytest

import judge
from judge.launch import usable_cores
from tests.support.processes import ENDLESS, is_alive, judge_at_work, wait_until
from tests.support.sets import SOLUTION, SPEC, write_set

pytestmark = pytest.mark.skipif(usable_cores() < 2, reason="one core needs no workers")


def write_problems(root, **modules):
    for name in "abc":
        write_set(root, SPEC.replace("id: total", f"id: {name}"), name, **modules)
    return root


@pytest.mark.slow
def test_the_findings_and_their_order_are_those_of_each_problem_alone(tmp_path):
    root = write_problems(tmp_path / "a sét", brute=SOLUTION)
    (root / "reference/b/brute.py").write_text("def total(numbers):\n    return 0\n")
    threads = set()
    together = judge.verify(root, progress=lambda _: threads.add(threading.current_thread()))
    alone = [check for name in "abc" for check in judge.verify(root, name, fresh=True).checks]
    assert [(e.problem, e.name, e.findings) for e in together.checks[1:]] == [
        (e.problem, e.name, e.findings) for e in alone
    ]
    assert (together.ok, threads) == (False, {threading.current_thread()})


@pytest.mark.slow
@pytest.mark.parametrize(("sent", "status"), [(signal.SIGINT, 130), (signal.SIGKILL, -9)])
def test_no_process_outlives_the_command(tmp_path, sent, status):
    with judge_at_work("verify", write_problems(tmp_path, solution=ENDLESS)) as (started, below, _):
        started.send_signal(sent)
        assert started.wait(10) == status
        wait_until(lambda: not any(map(is_alive, below)), seconds=10)


@pytest.mark.slow
def test_a_killed_worker_is_an_error_that_names_its_problem(tmp_path):
    with judge_at_work("verify", write_problems(tmp_path, solution=ENDLESS)) as (started, below, _):
        next(each for each in below if "authoring.workers" in " ".join(each.cmdline())).kill()
        assert started.wait(10) == 3
        assert "Try it alone, with --problem" in started.stderr.read().decode()
