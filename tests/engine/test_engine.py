"""One engine serves many submissions, whatever becomes of its helpers and problems."""

import contextlib
import itertools
import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from msgspec.structs import replace

from judge.engine import MAX_IDLE_PROBLEMS
from judge.feedback.options import ON_ANY_FAILURE, FeedbackSteps
from judge.grading.events import CasesRun, FeedbackStarted, VerdictReady
from judge.grading.groups import EveryGroup
from judge.grading.listed_cases import ListedCases
from judge.grading.stress import RandomCases
from judge.sandbox.backend import Cancelled
from judge.sandbox.cancellation import Cancellation
from judge.sandbox.fork_backend import FIRST_SPARES, ForkServer
from judge.sandbox.sandbox import Sandbox
from judge.storage.cache import Cache
from tests.support.engines import request_for, started_engine
from tests.support.processes import ENDLESS, is_alive, wait_until
from tests.support.sets import CASES, SOLUTION, SPEC, write_set

PATIENT = SPEC.replace("cpu_seconds: 0.5", "cpu_seconds: 100")
NUMBERS = {"numbers": [1, 2]}


@pytest.fixture
def helpers():
    """Finds the processes started since the test began, by the module that they run."""
    earlier = psutil.Process().children()

    def running(module):
        children = (each for each in psutil.Process().children() if each not in earlier)
        return [each for each in children if is_alive(each) and module in " ".join(each.cmdline())]

    return running


def spinning_child(server):
    def find():
        with contextlib.suppress(psutil.NoSuchProcess):
            family = server.children(recursive=True)
            return next((each for each in family if each.cpu_times().user > 0.2), None)

    return wait_until(find)


def kill(process):
    process.kill()
    wait_until(lambda: not is_alive(process))


def test_source_text_gives_events_and_a_report(engine, toy_set):
    source, events = "def total(numbers):\n    return sum(numbers[:100])\n", []
    request = request_for(source, toy_set, feedback=ON_ANY_FAILURE | FeedbackSteps.GROWTH_ALWAYS)

    report = engine.judge(request, events.append).report

    kinds = [kind for kind, _ in itertools.groupby(map(type, events))]
    assert kinds == [CasesRun, FeedbackStarted, VerdictReady, FeedbackStarted]
    counts = [(each.group, each.done) for each in events if isinstance(each, CasesRun)]
    assert counts == [("examples", 1), ("edges", 2), ("sweep", 22), ("sweep", 62)]
    assert events[-2].report.counterexample == report.counterexample
    assert (report.verdict, len(report.counterexample.args["numbers"])) == ("wrong_answer", 101)


def test_helpers_are_kept_between_submissions(helpers, engine, toy_set):
    def used():
        assert engine.judge(
            request_for(SOLUTION, toy_set, plan=ListedCases(NUMBERS))
        ).report.accepted
        return helpers("fork_server") + helpers("process_main")

    first = used()
    assert len(first) == 2 and used() == first
    engine.close()
    assert not any(map(is_alive, first))


def test_no_fork_server_is_left_where_libseccomp_is_missing(helpers, monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "pyseccomp", None)
    with Sandbox(Cache(tmp_path), "auto") as sandbox:
        assert "libseccomp is not installed" in sandbox.weakness
        assert not sandbox.has_kernel_layer and not helpers("fork_server")


@pytest.mark.parametrize("in_parallel", [True, False])
def test_cancelling_ends_the_child_and_spares_the_engine(in_parallel, helpers, engine, tmp_path):
    problems, cancellation = write_set(tmp_path, PATIENT), Cancellation()
    with ThreadPoolExecutor(1) as pool:
        request = request_for(ENDLESS, problems, in_parallel=in_parallel)
        judging = pool.submit(engine.judge, request, cancellation=cancellation)
        child = spinning_child(*wait_until(lambda: helpers("fork_server")))
        cancellation.cancel()
        assert isinstance(judging.exception(), Cancelled)
    wait_until(lambda: not is_alive(child))
    assert engine.judge(request_for(SOLUTION, problems)).report.accepted


def test_feedback_can_be_cancelled_on_either_back_end(backend, toy_set):
    cancellation = Cancellation()
    request = request_for(SOLUTION.replace("sum", "len"), toy_set, feedback=ON_ANY_FAILURE)
    with started_engine() as engine, pytest.raises(Cancelled):
        engine.judge(request, lambda _: cancellation.cancel(), cancellation)


@pytest.mark.parametrize("helper", ["fork_server", "process_main"])
def test_a_helper_that_died_is_restarted(helper, helpers, engine, toy_set):
    for _ in range(3):
        assert engine.judge(
            request_for(SOLUTION, toy_set, plan=ListedCases(NUMBERS))
        ).report.accepted
        kill(*helpers(helper))


def test_a_dying_fork_server_that_takes_the_retry_is_replaced(
    helpers, engine, toy_set, monkeypatch
):
    (server,) = wait_until(lambda: helpers("fork_server"))
    wait_until(lambda: len(server.children()) == FIRST_SPARES)
    # As halfway through its death: its supervisors are gone, and its socket is still open.
    server.suspend()
    for supervisor in server.children():
        kill(supervisor)
    send = ForkServer.fork_supervisor

    def send_and_finish_dying(self, channel):
        send(self, channel)
        if is_alive(server):
            kill(server)

    monkeypatch.setattr(ForkServer, "fork_supervisor", send_and_finish_dying)
    assert engine.judge(request_for(SOLUTION, toy_set)).report.accepted
    assert not is_alive(server)


@pytest.mark.parametrize(("deaths", "verdict"), [(1, "accepted"), (2, "judge_error")])
def test_problem_code_that_was_killed_is_called_again_once(deaths, verdict, engine, tmp_path):
    cases = CASES + (
        "def large(rng):\n"
        "    import os\n"
        f"    with open({str(tmp_path / 'calls')!r}, 'a') as calls:\n"
        f"        is_early = calls.tell() < {deaths}\n"
        "        calls.write('x')\n"
        "    if is_early:\n"
        "        os.kill(os.getpid(), 9)\n"
        "    yield 'one', {'numbers': [1]}\n"
    )
    request = request_for(SOLUTION, write_set(tmp_path, cases=cases))
    assert engine.judge(request).report.verdict == verdict


@pytest.mark.parametrize("victim", ["fork server", "supervisor"])
def test_a_case_that_was_lost_is_run_again_once(victim, helpers, engine, tmp_path):
    problems = write_set(tmp_path, PATIENT)
    with ThreadPoolExecutor(1) as pool:
        judging = pool.submit(engine.judge, request_for(ENDLESS, problems, plan=ListedCases()))
        for _ in range(2):
            (server,) = wait_until(lambda: helpers("fork_server"))
            child = spinning_child(server)
            kill(server if victim == "fork server" else child.parent())
            wait_until(lambda child=child: not is_alive(child))
        report = judging.result().report
    assert (report.verdict, "stopped twice" in report.message) == ("judge_error", True)
    assert engine.judge(request_for(SOLUTION, problems)).report.accepted


def test_submissions_share_one_budget_of_cores(toy_set):
    source = """
import time

def total(numbers):
    start, end = time.monotonic_ns(), time.process_time() + 0.05
    while time.process_time() < end:
        pass
    return [start, time.monotonic_ns()]
"""
    requests = [request_for(source, toy_set, plan=ListedCases()) for _ in range(4)]
    with started_engine(cores=1) as engine, ThreadPoolExecutor(4) as pool:
        spans = sorted(each.report.failure.call.got for each in pool.map(engine.judge, requests))
    assert all(one[1] < other[0] for one, other in itertools.pairwise(spans))


def test_an_edited_problem_is_noticed(helpers, engine, tmp_path):
    def expected():
        request = request_for(SOLUTION, tmp_path, plan=ListedCases(NUMBERS))
        return engine.judge(request).report.cases[0].call.expected

    model = "from reference.shared import BONUS\n" + SOLUTION.replace("sum(", "BONUS + sum(")
    write_set(tmp_path, solution=model)
    for bonus in 1, 2:
        (tmp_path / "reference/shared.py").write_text(f"BONUS = {bonus}\n")
        assert expected() == 3 + bonus
    write_set(tmp_path)
    assert expected() == 3
    assert len(helpers("process_main")) == 1


def test_only_so_many_problems_stay_loaded(helpers, engine, tmp_path):
    for number in range(MAX_IDLE_PROBLEMS + 2):
        problems = write_set(tmp_path / str(number))
        engine.judge(request_for(SOLUTION, problems, plan=ListedCases(NUMBERS)))
    assert len(helpers("process_main")) == MAX_IDLE_PROBLEMS


def test_an_edit_during_a_run_leaves_nothing_in_the_cache(engine, tmp_path):
    model = SOLUTION + "SEEN_BY_NO_OTHER_TEST = True\n"
    request = request_for(SOLUTION, write_set(tmp_path, solution=model))
    assert request.problem.fingerprint
    write_set(tmp_path, solution=model.replace("sum(", "1 + sum("))
    engine.judge(request)
    write_set(tmp_path, solution=model)
    with started_engine() as another:
        assert another.judge(request_for(SOLUTION, tmp_path)).report.accepted


def test_workers_forked_by_a_problem_end_with_it(engine, tmp_path):
    cases = CASES + (
        "def large(rng):\n"
        "    import os, time\n"
        "    if worker := os.fork():\n"
        f"        open({str(tmp_path / 'pid')!r}, 'w').write(str(worker))\n"
        "    time.sleep(600)\n"
    )
    spec = SPEC.replace("cpu_seconds: 0.5", "problem_code_seconds: 1")
    report = engine.judge(request_for(SOLUTION, write_set(tmp_path, spec, cases=cases))).report
    assert "It ran for over 1 s" in report.message
    with contextlib.suppress(psutil.NoSuchProcess):
        worker = psutil.Process(int((tmp_path / "pid").read_text()))
        wait_until(lambda: not is_alive(worker))


def test_closing_during_a_problems_code_blames_nobody(engine, tmp_path):
    started = tmp_path / "started"
    cases = CASES + f"def large(rng):\n    open({str(started)!r}, 'w')\n    while True: pass\n"
    with ThreadPoolExecutor(1) as pool:
        judging = pool.submit(engine.judge, request_for(SOLUTION, write_set(tmp_path, cases=cases)))
        wait_until(started.exists)
        engine.close()
        assert isinstance(judging.exception(), Cancelled)


def test_stress_counts_a_case_once_and_can_be_cancelled_with_none_left(engine, tmp_path):
    cases = "def sweep(rng): yield from ({'numbers': [n]} for n in (1, 2, 2, 3))\nlarge = sweep\n"
    request = request_for(SOLUTION, write_set(tmp_path, cases=cases), plan=RandomCases(0, 3600))
    cancellation, counts = Cancellation(), []

    def cancel_after_the_last(event):
        counts.append(event.done)
        if event.done >= 3:
            cancellation.cancel()

    with pytest.raises(Cancelled):
        engine.judge(replace(request, in_parallel=False), cancel_after_the_last, cancellation)
    assert counts == [1, 3]


def test_a_case_that_prints_too_much_never_passes_in_a_shared_child(engine, toy_set):
    source = "def total(n):\n    print('\\n' * 1_000_001 * (2 < len(n) < 9))\n    return sum(n)"
    for seed in range(5):
        groups = engine.judge(request_for(source, toy_set, plan=EveryGroup(seed))).report.groups
        assert (groups[2].verdict, groups[2].passed < 9) == ("output_limit", True)
