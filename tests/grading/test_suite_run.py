from types import SimpleNamespace

import pytest

import judge
from judge.grading.cases import Case
from judge.sandbox.slots import Slots
from tests.support.engines import request_for, started_engine
from tests.support.sets import CASES, SOLUTION, SPEC, write_set

SPIN = """\
def spin(seconds):
    import time
    end = time.process_time() + seconds
    while time.process_time() < end:
        pass
"""


@pytest.mark.slow
def test_the_first_failure_is_reported_even_if_a_later_one_comes_sooner(solution, toy_set):
    source = f"{SPIN}def total(numbers):\n    spin(0.2 if numbers else 0)\n    return -1\n"
    report = judge.submit(solution(source), problem_set=toy_set)
    assert [case.name for case in report.cases] == ["example 1"]


def test_only_whole_groups_earn_their_weight(solution, toy_set):
    source = "def total(numbers):\n    return sum(numbers[:100])\n"
    report = judge.submit(solution(source), problem_set=toy_set)
    assert (report.score, report.failure.name) == (0.5, "longest")


def test_cases_follow_the_seed(solution, toy_set):
    file = solution("def total(numbers):\n    return sum(numbers[:100])\n")
    first, again, other = (
        judge.submit(file, problem_set=toy_set, seed=seed).failure.call.args for seed in (1, 1, 2)
    )
    assert first == again != other


def test_a_changed_generator_is_not_served_from_the_cache(solution, tmp_path):
    file = solution(SOLUTION)
    before = judge.submit(file, problem_set=write_set(tmp_path))
    after = judge.submit(file, problem_set=write_set(tmp_path, cases=CASES.replace("60", "70")))
    assert len(after.cases) == len(before.cases) + 10


def test_state_left_by_one_sweep_case_fails_no_other(solution, toy_set, backend):
    source = (
        "def total(numbers):\n"
        "    math.calls = getattr(math, 'calls', 0) + 1\n"
        "    return sum(numbers) + (math.calls == 3)\n"
    )
    assert judge.submit(solution(source), problem_set=toy_set).accepted


def test_a_table_built_on_import_is_not_built_for_every_sweep_case(solution, toy_set):
    report = judge.submit(solution(f"{SPIN}spin(0.06)\n{SOLUTION}"), problem_set=toy_set)
    sweep = [case for case in report.cases if case.group == "sweep"]
    assert (report.accepted, len(sweep)) == (True, 60)
    assert sum(case.cpu_seconds for case in sweep) < 60 * 0.06 / 2


@pytest.mark.slow
def test_a_sweep_case_has_the_time_limit_of_any_case(solution, toy_set):
    source = "def total(n):\n    while len(n) == 4:\n        pass\n    return sum(n)\n"
    failure = judge.submit(solution(source), problem_set=toy_set).failure
    assert (failure.verdict, failure.group) == ("time_limit", "sweep")
    assert len(failure.call.args["numbers"]) == 4


@pytest.mark.slow
def test_practice_cuts_a_slow_sweep_short_and_says_so(solution, tmp_path):
    problems = write_set(tmp_path, cases=CASES.replace("60", "600"))
    source = f"{SPIN}def total(numbers):\n    spin(0.02)\n    return sum(numbers)\n"
    report = judge.submit(solution(source), problem_set=problems)
    assert report.accepted
    assert 20 <= report.groups[2].passed < 600
    assert "cut short" in report.notes[0]


@pytest.mark.parametrize(("share", "verdict"), [(0.7, "accepted"), (1.2, "time_limit")])
def test_the_limit_is_scaled_by_calibration(solution, tmp_path, share, verdict):
    problems = write_set(tmp_path, SPEC.replace("cpu_seconds: 0.5", "cpu_seconds: 0.4"))
    seconds = share * 0.4 * judge.doctor().time_scale
    source = f"{SPIN}def total(numbers):\n    spin({seconds})\n    return sum(numbers)\n"
    assert judge.run(solution(source), problem_set=problems).verdict == verdict


@pytest.mark.parametrize(("noisy_runs", "verdict"), [(1, "accepted"), (2, "time_limit")])
def test_a_case_near_the_limit_gets_a_second_run(noisy_runs, verdict, toy_set):
    request = request_for(SOLUTION, toy_set)
    with (
        started_engine() as engine,
        engine.context(request.problem) as context,
        Slots(engine.sandbox) as slots,
    ):
        compiled = context.compile(request.submission, slots)
        noise = [1.1 * compiled.cpu_limit] * noisy_runs

        def exchange(job):
            """The real child, on a machine that has a slow moment."""
            run = slot.exchange(job)
            return run._replace(cpu_seconds=noise.pop()) if noise else run

        with slots.borrow() as slot:
            run = compiled.run_alone(SimpleNamespace(exchange=exchange), context.suite.probes[0][0])
    assert run.verdict.verdict == verdict


def test_a_case_that_loses_a_shared_childs_replies_is_found_by_halving(toy_set):
    source = "def total(numbers):\n    return sum(numbers) + (numbers == [60])\n"
    cases = [Case("", "sweep", b"[[%d]]" % each, b"%d" % each) for each in range(64)]
    request, lost = request_for(source, toy_set), []
    with (
        started_engine() as engine,
        engine.context(request.problem) as context,
        Slots(engine.sandbox) as slots,
    ):
        compiled = context.compile(request.submission, slots)

        def exchange(job):
            """The real child. If it shares the faulty case, it seems to pass the limit as well."""
            run = slot.exchange(job)
            if job.work.cases[1:] and b"[[60]]" in job.work.cases:
                lost.append(job)
                return run._replace(cpu_seconds=1.1 * compiled.cpu_limit)
            return run

        with slots.borrow() as slot:
            runs = list(compiled.judge_cases(SimpleNamespace(exchange=exchange), cases, tiny=True))
    assert [each.passed for each in runs] == [each != 60 for each in range(64)]
    assert 1 <= len(lost) <= 6


def test_the_model_and_the_submission_both_get_declared_tuples(solution, tmp_path):
    spec = SPEC[: SPEC.index("      type: list")] + (
        "      type: list[tuple[int, int]]\n"
        "examples: [{args: {numbers: []}, expected: 0}]\n"
        "groups: [{name: edges, cases: [{args: {numbers: [[1, 2], [1, 2]]}}]}]\n"
    )
    distinct = "def total(numbers):\n    return len(set(numbers))\n"
    problems = write_set(tmp_path, spec, solution=distinct)
    assert judge.submit(solution(distinct), problem_set=problems).accepted


def test_an_unhashable_argument_is_not_taken_for_a_wrong_signature(solution, toy_set):
    report = judge.run(solution(f"@cache\n{SOLUTION}"), problem_set=toy_set)
    assert (report.verdict, "unhashable" in report.message) == ("runtime_error", True)
