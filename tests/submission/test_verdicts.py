"""What solutions do, and the verdicts that they get on each back end."""

import os
import textwrap

import pytest

import judge
from tests.support.sets import SOLUTION, write_set

pytestmark = pytest.mark.usefixtures("backend")
HOW_TO_ANSWER = "Take the input from the function's arguments, and return the answer."


def total(body):
    return "def total(numbers):\n" + textwrap.indent(body, "    ") + "\n"


@pytest.mark.parametrize(
    ("source", "verdict", "words"),
    [
        ("def totl(numbers): return 5", "compile_error", "but the file defines `totl`"),
        ("def total(a, b): return 5", "compile_error", "but yours takes (a, b)"),
        (total("import socket"), "forbidden", "Line 2: The module `socket`"),
        (total("return 6"), "wrong_answer", "The answer is 6, but should be 5."),
        (total("print(5)"), "wrong_answer", f"is not enough. {HOW_TO_ANSWER}"),
        (total("return int(input())"), "runtime_error", HOW_TO_ANSWER),
        (total("exit()"), "runtime_error", HOW_TO_ANSWER),
        (total("return True"), "wrong_answer", "a bool, not an int"),
        (total("return 5.0"), "wrong_answer", "a float, not an int"),
        (total("return inf"), "wrong_answer", "a float that is not finite"),
        (total("class Same:\n __eq__ = lambda *_: True\nreturn Same()"), "wrong_answer", "Same"),
        (total("numbers.append(numbers)\nreturn numbers"), "wrong_answer", "list that contains"),
        (total("return reduce(lambda a, b: (b, a), range(5000))"), "wrong_answer", "nested"),
        (total("return [0] * 10**9"), "memory_limit", "more than 128 MiB"),
        (total("while True: print('x' * 999)"), "output_limit", "printed over 8 MiB"),
        (total("return 'x' * (17 << 20)"), "output_limit", "larger than 16 MiB"),
    ],
)
def test_a_fault_gets_its_verdict_and_an_explanation(run, source, verdict, words):
    report = run(source)
    assert (report.verdict, report.score) == (verdict, 0)
    assert words in report.message


@pytest.mark.slow
@pytest.mark.parametrize(
    "body",
    [
        "while True:\n    try:\n        while True: pass\n    except: pass",
        "import time\nn = 0\ntime.sleep(60)",
        "n = 0\nn = 1\nreturn sum(range(10**12))",
    ],
    ids=["a loop under a bare except", "a sleep", "one builtin call"],
)
def test_running_out_of_time_shows_the_case_and_the_line(run, body):
    report = run(total(body))
    assert report.verdict == "time_limit"
    assert report.failure.call.args == {"numbers": [2, 3]}
    # Without fork, a thread tells where it is, and a builtin never lets that thread run.
    has_line = not ("JUDGE_NO_FORK" in os.environ and "sum(" in body)
    assert [frame.line for frame in report.failure.call.traceback] == [4] * has_line


def test_discarded_cycles_do_not_count_as_memory(run):
    # Nearly 190 MiB in all, under a limit of 128.
    body = "for _ in range(12_000):\n    ring = [bytes(16 << 10)]\n    ring.append(ring)\n"
    assert run(total(body + "return sum(numbers)")).accepted


def test_endless_recursion_gives_a_short_traceback_of_the_users_frames(run):
    report = run("import sys\nsys.setrecursionlimit(10**9)\n" + total("return total(numbers)"))
    frames = report.failure.call.traceback
    assert report.verdict in ("runtime_error", "memory_limit")
    assert len(frames) <= 8
    # One that is stopped from outside may be just entering the innermost call.
    assert {frame.code for frame in frames[:-1]} == {"return total(numbers)"}
    assert frames[-1].function == "total"


def test_an_error_in_a_library_shows_only_the_users_frames(run):
    report = run("def pick():\n    return choice([])\n" + total("return pick()"))
    assert report.verdict == "runtime_error"
    assert report.message.startswith("IndexError")
    frames = report.failure.call.traceback
    assert [(frame.line, frame.function) for frame in frames] == [(4, "total"), (2, "pick")]


def test_prints_change_no_verdict_and_are_shown_with_the_case(run):
    reply = '{"kind":"returned","nanoseconds":1,"value":%d}'
    right = run(total(f"print({reply % 6!r}, file=sys.stderr)\nreturn 5"))
    wrong = run(total(f"print({reply % 5!r})\nreturn 6"))
    assert (right.verdict, wrong.verdict) == ("accepted", "wrong_answer")
    assert wrong.failure.call.prints == reply % 5 + "\n"


def test_each_case_starts_clean(toy_set, solution):
    source = textwrap.dedent("""
        everything = []
        class Solution:
            kept = []
            def addUp(self, numbers, default=[]):
                stores = everything, self.kept, default
                for store in stores:
                    store += numbers
                return sum(map(sum, stores)) // 3
    """)
    assert judge.submit(solution(source), problem_set=toy_set).accepted


def test_a_report_shows_the_arguments_from_before_they_were_changed(run):
    call = run(total("return numbers.pop()")).failure.call
    assert (call.args, call.got) == ({"numbers": [2, 3]}, 3)


def test_a_broken_model_answer_is_the_judges_error(tmp_path, solution):
    broken = write_set(tmp_path / "set", solution=total("return 1 // 0"))
    report = judge.submit(solution(SOLUTION), problem_set=broken)
    assert report.verdict == "judge_error"
    assert "solution.py, line 2: It raised ZeroDivisionError" in report.message
