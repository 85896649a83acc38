import json
import signal

import pytest

from tests.support.command import run_judge, start_judge
from tests.support.sets import SOLUTION

# One tiny case in about a thousand starts and ends with such numbers.
RARELY_WRONG = "def total(n):\n    return sum(n) + (1 < len(n) < 9 and n[0] > 93 and n[-1] < -93)\n"


def test_stress_finds_what_submit_misses_and_its_seed_finds_it_again(solution, toy_set):
    arguments = [solution(RARELY_WRONG), "--set", toy_set, "--json"]
    assert run_judge("submit", *arguments).returncode == 0
    done = run_judge("stress", *arguments, "--seed", 1, "--seconds", 120)
    report = json.loads(done.stdout)
    assert (done.returncode, report["verdict"]) == (1, "wrong_answer")
    assert report["counterexample"]["args"] == {"numbers": [94, -94]}
    again = json.loads(run_judge("submit", *arguments, "--seed", report["seed"]).stdout)
    assert again["cases"][-1]["call"]["args"] == report["cases"][-1]["call"]["args"]


def test_stress_ends_when_the_time_is_up(solution, toy_set):
    done = run_judge("stress", solution(SOLUTION), "--set", toy_set, "--seconds", 0.001)
    assert done.returncode == 0
    assert "No failure in" in done.stdout
    assert "No failure in 0 " not in done.stdout


@pytest.mark.parametrize("command", ["run", "submit"])
def test_watch_survives_saves_by_renaming(command, solution, toy_set):
    file = solution("def total(numbers):\n    return 0\n")
    with start_judge(command, file, "--set", toy_set, "--watch", "--json") as watcher:
        try:
            verdicts = [json.loads(watcher.stdout.readline())["verdict"]]
            for source in SOLUTION, "def total(:":
                file.rename(file.with_suffix(".bak"))
                solution(source, "next.tmp").replace(file)
                verdicts.append(json.loads(watcher.stdout.readline())["verdict"])
        finally:
            watcher.send_signal(signal.SIGINT)
            watcher.communicate(timeout=30)
    assert verdicts == ["wrong_answer", "accepted", "compile_error"]
    assert watcher.returncode == 130


def test_watch_follows_the_modules_that_the_solution_comes_to_import(solution, toy_set):
    file = solution(SOLUTION)
    solution("def total(numbers): return 0", "work.py")
    with start_judge("run", file, "-p", "total", "--set", toy_set, "--watch", "--json") as watcher:
        try:
            verdicts = [json.loads(watcher.stdout.readline())["verdict"]]
            for source, name in ("from work import total", file.name), (SOLUTION, "work.py"):
                solution(source, "next.tmp").replace(file.with_name(name))
                verdicts.append(json.loads(watcher.stdout.readline())["verdict"])
        finally:
            watcher.send_signal(signal.SIGINT)
            watcher.communicate(timeout=30)
    assert verdicts == ["accepted", "wrong_answer", "accepted"]
